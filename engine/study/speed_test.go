package study_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sluice/assets"
	"sluice/engine/model"
	"sluice/engine/study"
	"sluice/internal/modeltest"
)

func reportEventCost(b *testing.B, m *model.Model) {
	events := int64(0)
	for b.Loop() {
		events += mustRun(b, m, study.Options{Workers: 1}).Events
	}
	b.ReportMetric(float64(b.Elapsed())/float64(events), "ns/event")
}

// BenchmarkExamples runs each built-in example as it stands, on one core.
func BenchmarkExamples(b *testing.B) {
	for _, example := range assets.Examples() {
		b.Run(example.ID, func(b *testing.B) { reportEventCost(b, example.Model()) })
	}
}

// BenchmarkModels runs a tenth of each model that is compared with the floor.
func BenchmarkModels(b *testing.B) {
	files, _ := filepath.Glob("../../internal/bench/models/*.json")
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			b.Fatal(err)
		}
		m := modeltest.Decode(b, string(text))
		*m.Run.Length /= 10
		b.Run(strings.TrimSuffix(filepath.Base(file), ".json"), func(b *testing.B) { reportEventCost(b, m) })
	}
}

// reportRatio times two runs in turn, and gives the first's best time for an event over the second's.
func reportRatio(b *testing.B, unit string, models [2]*model.Model, workers [2]int) {
	best := [2]float64{1e9, 1e9}
	for b.Loop() {
		for i, m := range models {
			start := time.Now()
			events := mustRun(b, m, study.Options{Workers: workers[i]}).Events
			best[i] = min(best[i], float64(time.Since(start))/float64(events))
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(best[0]/best[1], unit)
}

func clinic(b *testing.B, length float64, replications int) *model.Model {
	for _, example := range assets.Examples() {
		if m := example.Model(); example.ID == "clinic" {
			m.Run = model.Run{Length: &length, Replications: replications, Seed: 1}
			return m
		}
	}
	b.Fatal("no clinic")
	return nil
}

// BenchmarkShortReplications compares 10,000 days of 480 minutes with one run of the same length.
func BenchmarkShortReplications(b *testing.B) {
	reportRatio(b, "short/long", [2]*model.Model{clinic(b, 480, 10_000), clinic(b, 480*10_000, 1)}, [2]int{1, 1})
}

func BenchmarkTwoWorkers(b *testing.B) {
	m := clinic(b, 48_000, 100)
	reportRatio(b, "speed-up", [2]*model.Model{m, m}, [2]int{1, 2})
}
