package files

import (
	"cmp"
	"context"
	"io"

	"sluice/charts"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/describe"
	"sluice/internal/table"
	"sluice/internal/workbook"
	"sluice/ui/internal/state"
)

// Study is a study as the report and a spreadsheet show it. Its functions are
// safe on any goroutine.
type Study struct {
	Name    string
	Section func() charts.Section
	Sheets  func() table.Study
}

// Report exports the HTML report, and offers to open it.
func (e *Exporter) Report() {
	studies, advice := e.Studies(), e.Adviser.State()
	e.withResults("Export the report", "report", []string{".html", ".htm"}, e.offer,
		func(ctx context.Context, w io.Writer, _ string, s state.Run, r *result.Result) error {
			var sections []charts.Section
			found := advice.For(ctx, s, r)
			if found != nil {
				sections = append(sections, charts.Advice(s.Model, found))
			}
			for _, one := range studies {
				sections = append(sections, one.Section())
			}
			sections = append(sections, charts.Theory(s.Model, study.Theory(s.Model), r))
			return charts.Report(w, s.Model, describe.Revised(r, found), sections...)
		})
}

// Results exports all the figures as a spreadsheet; a workbook also has the studies.
func (e *Exporter) Results(format table.Format) {
	studies := e.Studies()
	e.withResults("Export the results", "results", either(format, table.CSV, table.XLSX), e.announce,
		func(_ context.Context, w io.Writer, path string, s state.Run, r *result.Result) error {
			var sheets []table.Study
			for _, one := range studies {
				sheets = append(sheets, one.Sheets())
			}
			sheets = append(sheets, table.Theory(s.Model, study.Theory(s.Model), r))
			return table.WriteResults(w, formatOf(path), s.Model, r, sheets...)
		})
}

// Study exports one study as a spreadsheet.
func (e *Exporter) Study(s Study) {
	e.Chooser.Save("Export the "+s.Name, e.Project.Name()+" "+s.Name, []string{".xlsx", ".csv"}, func(path string) {
		e.write(path, quickly(func(w io.Writer) error { return s.Sheets().Write(w, formatOf(path)) }), e.announce)
	})
}

// Visits runs the model again to export its visit log.
func (e *Exporter) Visits(format table.Format) {
	e.Chooser.Save("Export the visit log", e.Project.Name()+" visits", either(format, table.CSV, table.XLSX), func(path string) {
		m := e.Runs.State().Model
		e.write(path, func(ctx context.Context, w io.Writer, progress func(float64)) error {
			log := table.NewVisitLog(w, formatOf(path), m)
			_, err := study.Run(ctx, m, study.Options{Visits: log.Write, Progress: fraction(progress)})
			if err != nil {
				log.Discard()
				return err
			}
			return log.Close()
		}, e.announce)
	})
}

// Model exports the model alone, as JSON.
func (e *Exporter) Model() {
	e.Chooser.Save("Export the model", e.Project.Name(), []string{".json"}, func(path string) {
		m := e.Runs.State().Model
		e.write(path, quickly(func(w io.Writer) error {
			text, err := m.Encode()
			if err == nil {
				_, err = w.Write(text)
			}
			return err
		}), e.announce)
	})
}

// Workbook exports the model alone, as a workbook that can be edited and opened again.
func (e *Exporter) Workbook() {
	e.Chooser.Save("Export the model", e.Project.Name(), []string{workbook.Extension}, func(path string) {
		m := e.Runs.State().Model
		e.write(path, quickly(func(w io.Writer) error { return workbook.Write(w, m) }), e.announce)
	})
}

// withResults exports figures of the model as it is. If the window has none, or
// they are still coming in, the export runs the model itself.
func (e *Exporter) withResults(title, suffix string, extensions []string, done func(path string),
	fill func(ctx context.Context, w io.Writer, path string, s state.Run, r *result.Result) error,
) {
	e.Chooser.Save(title, e.Project.Name()+" "+suffix, extensions, func(path string) {
		s := e.Runs.State()
		e.write(path, func(ctx context.Context, w io.Writer, progress func(float64)) (err error) {
			r := s.Result
			if !s.Current || s.Running && s.Partial() {
				if r, err = study.Run(ctx, s.Model, study.Options{Progress: fraction(progress)}); err != nil {
					return err
				}
			}
			return cmp.Or(fill(ctx, w, path, s, r), ctx.Err())
		}, done)
	})
}

func quickly(fill func(io.Writer) error) exportWriter {
	return func(_ context.Context, w io.Writer, _ func(float64)) error { return fill(w) }
}

func fraction(progress func(float64)) func(study.Progress) {
	return func(p study.Progress) { progress(p.Fraction) }
}

// either lists the extensions of two formats, the preferred one first.
func either[Format ~string](preferred, a, b Format) []string {
	if preferred == b {
		a, b = b, a
	}
	return []string{string(a), string(b)}
}

func formatOf(path string) table.Format { return table.FormatOf(path).ForSpreadsheet() }
