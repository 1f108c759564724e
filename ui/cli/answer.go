package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/table"
)

// answer holds the outputs of a command that gives results. merge uses the same
// methods as the others, so that its bytes are theirs.
type answer struct {
	outputs
	json, html, results *output
	figures             []string
	rows                rowFlags
	workers             int // for any work that the outputs take
}

func (a *answer) register(cmd *cobra.Command) {
	a.json = a.flag(cmd, "json", "the result as JSON")
	a.html = a.flag(cmd, "html", "the report")
	a.results = a.flag(cmd, "results", "the figures as a spreadsheet (.csv or .xlsx)")
}

func (a *answer) registerFigures(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&a.figures, "figure", nil, "show `FIGURE`, such as nodes.line.wait, in the table and the report; repeatable")
}

// finding is what a command found, in each of its forms.
type finding struct {
	json        func(io.Writer) error
	spreadsheet func(io.Writer, table.Format) error
	run         *result.Result // nil unless the report shows a whole run
	sections    []charts.Section
}

// write goes on past a failure, since the work may have taken hours.
func (a *answer) write(m *model.Model, f finding) error {
	a.flush() // a log may be going to the same stream
	return joinFailures(
		a.json.write(f.json),
		a.html.write(func(w io.Writer) error { return charts.Report(w, m, f.run, f.sections...) }),
		a.results.write(func(w io.Writer) error { return f.spreadsheet(w, table.FormatOf(a.results.path)) }),
		a.commit())
}

// give writes the outputs and prints the sections. Work that was stopped is
// printed as far as it got, and leaves no file that could pass for the whole.
func (a *answer) give(cmd *cobra.Command, m *model.Model, f finding, stopped error) error {
	err := stopped
	if stopped == nil {
		err = a.write(m, f)
	}
	printSections(a.terminal(cmd), f.sections)
	return err
}

// printSections writes once, so that a reader such as head has not yet gone.
func printSections(w io.Writer, sections []charts.Section) {
	var text strings.Builder
	for i, s := range sections {
		if i > 0 {
			text.WriteString("\n")
		}
		printSection(&text, s)
	}
	fmt.Fprint(w, &text)
}

// giveRun also shows the advice on a warm-up, unless that is nil. The report and
// the workbook have the theory unasked.
func (a *answer) giveRun(cmd *cobra.Command, m *model.Model, r *result.Result, withTheory bool, warmup *result.Warmup) error {
	var sections []charts.Section
	var sheets []table.Study
	if warmup != nil {
		sections, sheets = append(sections, charts.Warmup(m, warmup)), append(sheets, table.Warmup(warmup))
	}
	f := finding{
		json: asJSON(r), run: r, sections: sections,
		spreadsheet: func(w io.Writer, format table.Format) error { return table.WriteResults(w, format, m, r, sheets...) },
	}
	if withTheory || a.html.wanted() || a.results.wanted() {
		theory := study.Theory(m)
		f.sections, sheets = append(f.sections, charts.Theory(m, theory, r)), append(sheets, table.Theory(m, theory, r))
	}
	if withTheory {
		sections = f.sections
	}
	if a.html.wanted() {
		if err := f.addQuickAdvice(cmd, m, a.workers); err != nil {
			return err
		}
	}
	unwritten := a.write(m, f)
	err := showResult(cmd, a.terminal(cmd), m, r, a.rows)
	if w := a.terminal(cmd); len(sections) > 0 {
		if w == io.Discard {
			w = cmd.ErrOrStderr()
		}
		printSections(w, append([]charts.Section{{}}, sections...))
	}
	return cmp.Or(unwritten, err)
}

func (a *answer) giveComparison(cmd *cobra.Command, m *model.Model, c *result.Comparison, stopped error) error {
	err := a.give(cmd, m, finding{
		json: asJSON(c), sections: []charts.Section{charts.Comparison(m, c, a.figures...)},
		spreadsheet: table.Comparison(m, c).Write,
	}, stopped)
	var broken model.Problems
	for _, t := range c.Scenarios {
		if t.Error != "" {
			broken = append(broken, model.Problem{Place: fmt.Sprintf("scenario %q could not run", t.ID), Message: t.Error})
		}
	}
	if failure := c.Scenarios[0].Error; failure != "" {
		return cmp.Or(err, errors.New(failure))
	}
	return cmp.Or(err, broken.Err(), deadlockIn(c.Scenarios))
}

func (a *answer) giveSweep(cmd *cobra.Command, m *model.Model, s *result.Sweep, stopped error) error {
	err := a.give(cmd, m, finding{
		json: asJSON(s), sections: []charts.Section{charts.Sweep(m, s, a.figures...)},
		spreadsheet: table.Sweep(m, s).Write,
	}, stopped)
	if !slices.ContainsFunc(s.Scenarios, func(t result.Trial) bool { return t.Error == "" }) {
		return cmp.Or[error](err, model.Problems{{Place: "no combination could run", Message: s.Scenarios[0].Error}})
	}
	return cmp.Or(err, deadlockIn(s.Scenarios))
}

func deadlockIn(trials []result.Trial) error {
	if slices.ContainsFunc(trials, func(t result.Trial) bool { return t.Result != nil && len(t.Result.Deadlocks) > 0 }) {
		return errDeadlock
	}
	return nil
}

// checkFigures refuses a misspelt --figure before the work, not after it.
func (a *answer) checkFigures(m *model.Model) (err error) {
	for i, figure := range a.figures {
		if a.figures[i], err = study.FigurePath(m, figure); err != nil {
			return usagef("--figure: %w", err)
		}
	}
	return nil
}

// withProgress does some work under a progress bar.
func withProgress[T any](cmd *cobra.Command, workers int, work func(study.Options) (T, error)) (T, error) {
	bar := newProgress(cmd)
	defer bar.close()
	return work(study.Options{Workers: workers, Progress: func(p study.Progress) { bar.show(p.Done, p.Total, p.Fraction) }})
}
