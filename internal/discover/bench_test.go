package discover

import (
	"bytes"
	"fmt"
	"runtime"
	"runtime/debug"
	"testing"
	"time"

	"sluice/internal/eventlog"
)

// csvOf writes a log with as many rows as are asked for, or a few more.
func csvOf(log *eventlog.Log, rows int) []byte {
	stamp := func(seconds float64) string {
		return time.Date(2024, 1, 1, 0, 0, int(seconds), 0, time.UTC).Format(time.DateTime)
	}
	text := []byte("Case ID,Activity,Start,End,Resource\n")
	for i := 0; rows > 0; i++ {
		for _, s := range log.Cases[i].Steps {
			text = fmt.Appendf(text, "C%d,%s,%s,%s,%s\n", i, log.Activities[s.Activity], stamp(s.Start), stamp(s.End), log.Resources[s.Resource])
			rows--
		}
	}
	return text
}

func read(b *testing.B, text []byte) *eventlog.Log {
	file, err := eventlog.Read(b.Context(), bytes.NewReader(text))
	if err != nil {
		b.Fatal(err)
	}
	sheet, err := file.Sheet("", nil)
	if err != nil {
		b.Fatal(err)
	}
	log, err := eventlog.Clean(sheet, eventlog.Request{})
	if err != nil {
		b.Fatal(err)
	}
	return log
}

// BenchmarkMillionRows goes from text to a model and its fit, for a tenth of the rows and for them all.
func BenchmarkMillionRows(b *testing.B) {
	for name, source := range map[string]func() *eventlog.Log{
		"office": func() *eventlog.Log { return logOf(b, office(b, ""), 4600) },
		"tangle": func() *eventlog.Log { return tangle(1, 130_000, 300, 0.1) },
	} {
		b.Run(name, func(b *testing.B) {
			defer debug.SetGCPercent(debug.SetGCPercent(20)) // or making the log would set the peak
			log := source()
			texts := [][]byte{csvOf(log, 100_000), csvOf(log, 1_000_000)}
			runtime.GC()
			debug.SetGCPercent(100)
			var seconds [2]float64
			for b.Loop() {
				for i, text := range texts {
					began := time.Now()
					discovered(b, read(b, text))
					seconds[i] = time.Since(began).Seconds()
				}
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(seconds[1], "s/million")
			b.ReportMetric(seconds[1]/seconds[0], "times-a-tenth")
			b.ReportMetric(float64(memory.Sys>>20), "MB")
		})
	}
}

// BenchmarkDetail is one move of the slider, for 100,000 rows of 300 activities.
func BenchmarkDetail(b *testing.B) {
	survey, err := NewSurvey(b.Context(), tangle(1, 12_500, 300, 0.1))
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if _, err := survey.Draw(Options{Detail: DefaultDetail}); err != nil {
			b.Fatal(err)
		}
	}
}
