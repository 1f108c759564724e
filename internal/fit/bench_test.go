package fit

import (
	"bytes"
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"sluice/engine/model"
	"sluice/internal/table"
)

const million = 1_000_000

func visits(each func(id int, arrived time.Time, minutes float64)) {
	random, arrived := source(), monday
	for id := range million {
		arrived = arrived.Add(time.Duration(random.ExpFloat64() * float64(time.Minute)))
		each(id+1, arrived, math.Round(1e6*math.Exp(random.NormFloat64()/2))/1e6)
	}
}

func millionCSV() []byte {
	data := []byte("id,arrived,service\n")
	visits(func(id int, arrived time.Time, minutes float64) {
		data = fmt.Appendf(data, "%d,%s,%v\n", id, arrived.Format("02/01/2006 15:04:05"), minutes)
	})
	return data
}

func millionXLSX(b *testing.B) []byte {
	b.Helper()
	check := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	file := excelize.NewFile()
	sheet, err := file.NewStreamWriter("Sheet1")
	check(err)
	check(sheet.SetRow("A1", []any{"id", "arrived", "service"}))
	visits(func(id int, arrived time.Time, minutes float64) {
		check(sheet.SetRow(fmt.Sprint("A", id+1), []any{id, arrived, minutes}))
	})
	check(sheet.Flush())
	data, err := file.WriteToBuffer()
	check(err)
	check(file.Close())
	return data.Bytes()
}

// BenchmarkMillionRows goes from a file's bytes to the outcome.
func BenchmarkMillionRows(b *testing.B) {
	run := func(data []byte, column string, use Use) func(*testing.B) {
		return func(b *testing.B) {
			for b.Loop() {
				if err := analyseFile(data, column, use); err != nil {
					b.Fatal(err)
				}
			}
		}
	}
	text := millionCSV()
	b.Run("csv/durations", run(text, "service", AsDurations))
	b.Run("csv/gaps", run(text, "arrived", AsGaps))
	b.Run("csv/weekly", run(text, "arrived", AsWeekly))
	b.Run("xlsx/durations", func(b *testing.B) { run(millionXLSX(b), "service", AsDurations)(b) })
}

func analyseFile(data []byte, name string, use Use) error {
	book, err := table.Read(bytes.NewReader(data))
	if err != nil {
		return err
	}
	sheet, err := book.Sheet("", nil)
	if err != nil {
		return err
	}
	column, err := sheet.Column(name)
	if err != nil {
		return err
	}
	_, err = Analyse(Request{Column: column, Use: use, Model: model.New()})
	return err
}
