package results

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/warning"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

// The most rows of each sort; a line counts the rest.
const mostProblems, mostRings = 50, 10

// problemList shows what is wrong with the model, then what its run warned of.
type problemList struct {
	content fyne.CanvasObject
	do      Actions
	rows    *fyne.Container

	problems model.Problems
	texts    []string // of the rows, to know when they must be rebuilt
}

func newProblemList(do Actions) *problemList {
	l := &problemList{do: do, rows: look.Column(2)}
	l.content = container.NewVScroll(look.Pad(8, 10, l.rows))
	return l
}

// problemRow is one line of the list.
type problemRow struct {
	text   string
	grave  bool
	click  func()
	button string
	press  func()
}

// follow returns how many things need attention, and the tone of the worst.
func (l *problemList) follow(s state.Run) (int, look.Tone) {
	l.problems = nil
	if len(s.Model.Nodes) > 0 { // an empty canvas is a beginning, not a problem
		l.problems = append(s.Problems.Errors(), s.Problems.Warnings()...)
	}
	rows := l.modelRows(s.Model)
	count := len(l.problems)
	if s.Failure != nil {
		failure := problemRow{text: failureText(s), grave: true}
		if s.FailedAt != "" {
			failure.click = func() { l.do.GoTo(s.FailedAt) }
		}
		rows, count = slices.Insert(rows, 0, failure), count+1
	}
	if s.Result != nil {
		more := l.runRows(s)
		rows, count = append(rows, more...), count+len(more)
	}
	l.show(rows)
	if count == 0 {
		return 0, nil
	}
	return count, severityTone(slices.ContainsFunc(rows, func(r problemRow) bool { return r.grave }))
}

func (l *problemList) modelRows(m *model.Model) []problemRow {
	var rows []problemRow
	// A row may outlive its problem's link positions, so it looks the problem up afresh.
	for i, p := range l.problems[:min(len(l.problems), mostProblems)] {
		rows = append(rows, problemRow{
			text: problemText(m, p), grave: !p.Warning, click: func() { l.do.Reveal(l.problems[i]) },
			button: canvas.MendLabel(p), press: func() { l.do.Mend(l.problems[i]) },
		})
	}
	if rest := len(l.problems) - mostProblems; rest > 0 {
		rows = append(rows, problemRow{text: fmt.Sprintf("And %d more.", rest)})
	}
	return rows
}

// problemText names the place as the diagram does, without its kind and id.
func problemText(m *model.Model, p model.Problem) string {
	switch {
	case p.Link != nil:
		p.Place = m.NameOf(m.Links[*p.Link].From) + " → " + m.NameOf(m.Links[*p.Link].To)
	case len(p.Nodes) > 0 && p.Place != "":
		p.Place = m.NameOf(p.Nodes[0])
	}
	return p.String() + "."
}

func (l *problemList) runRows(s state.Run) []problemRow {
	var rows []problemRow
	found := foundByRun(s)
	for _, w := range found[:min(len(found), mostProblems)] {
		row := problemRow{text: w.Text}
		if len(w.Nodes) > 0 {
			row.click = func() { l.do.Reveal(model.Problem{Nodes: w.Nodes}) }
		}
		if w.Sort == result.WarnWaitsInside && s.Model.Graph().MayWaitOutside(w.Nodes[0]) && !s.Model.Node(w.Nodes[0]).WaitOutside {
			mend := model.Problem{Nodes: w.Nodes[:1], Mend: model.WaitInLine}
			row.button, row.press = canvas.MendLabel(mend), func() { l.do.Mend(mend) }
		}
		rows = append(rows, row)
	}
	rings := warning.Rings(s.Warned)
	for _, ring := range rings[:min(len(rings), mostRings)] {
		d := ring.First
		r := problemRow{text: ringText(s.Source, ring), grave: true, click: func() { l.do.Reveal(model.Problem{Nodes: d.Nodes}) }}
		if !s.Stale() && s.Warned == s.Result {
			r.button, r.press = watchItClose.label(), func() { l.do.Replay(d) }
		}
		rows = append(rows, r)
	}
	if rest := len(rings) - mostRings; rest > 0 {
		rows = append(rows, problemRow{text: fmt.Sprintf("And %d more.", rest), grave: true})
	}
	return rows
}

func ringText(m *model.Model, ring warning.Ring) string {
	text := deadlockText(m, ring.First)
	if ring.Closings > 1 {
		text += fmt.Sprintf(" This ring closes %d times in all.", ring.Closings)
	}
	return text
}

func (l *problemList) show(rows []problemRow) {
	texts := []string{""} // never equal to the nil of a list that has shown nothing
	for _, r := range rows {
		texts = append(texts, r.text+r.button)
	}
	if slices.Equal(texts, l.texts) {
		return
	}
	l.texts, l.rows.Objects = texts, nil
	for _, r := range rows {
		l.rows.Objects = append(l.rows.Objects, r.object())
	}
	if len(rows) == 0 {
		l.rows.Add(look.Pad(2, 8, look.Label("No problems.").Toned(look.Grey)))
	}
	l.content.Refresh()
}

func (r problemRow) object() fyne.CanvasObject {
	var words fyne.CanvasObject = look.Pad(6, 8, look.Row(8, severityIcon(r.grave), look.Stretch(1, look.Label(r.text).Wrapped())))
	if r.click != nil {
		words = look.NewTile(words, r.click)
	}
	line := look.Row(8, look.Stretch(1, words))
	if r.button != "" {
		line.Add(look.Outlined(r.button, r.press))
	}
	return line
}

func severityTone(grave bool) look.Tone {
	if grave {
		return look.Error
	}
	return look.Warning
}

func severityIcon(grave bool) fyne.CanvasObject {
	if grave {
		return widget.NewIcon(theme.NewErrorThemedResource(theme.ErrorIcon()))
	}
	return widget.NewIcon(theme.NewWarningThemedResource(theme.WarningIcon()))
}
