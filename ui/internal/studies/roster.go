package studies

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/fields"
	"sluice/internal/lists"
	"sluice/internal/notation"
	"sluice/internal/table"
	"sluice/internal/trait"
	"sluice/ui/internal/files"
	"sluice/ui/internal/form"
)

// rosterPage finds the fewest staff for each period. The project keeps the
// answer only as the shifts that applying it sets.
type rosterPage struct {
	*job
	queue, staff          string // as last chosen
	share, period, target string // as typed; with no target, the Queue's

	studied *model.Model
	found   *result.Roster // nil before the first run
}

func newRoster(p *Panel) *rosterPage {
	return &rosterPage{job: p.newJob(), share: "80%", period: "1 h"}
}

// RosterFor has the Roster page ask about a Process or a resource.
func (p *Panel) RosterFor(staff string) {
	if r := p.roster; !slices.Contains(trait.RosterStaff(p.model())[r.queue], staff) {
		r.queue, r.target = "", ""
	}
	p.roster.staff = staff
	p.update()
}

// choices lists the Queues that can have a roster, and the staff of the chosen
// one. Where a choice is not yet made or no longer holds, it makes the likeliest.
func (r *rosterPage) choices() (queues, staff []string) {
	m := r.model()
	staffOf := trait.RosterStaff(m)
	for _, n := range m.Nodes {
		if staffOf[n.ID] != nil {
			queues = append(queues, n.ID)
		}
	}
	bottleneck := orZero(r.window.Runs.State().Result).Bottleneck
	r.queue = likeliest(queues,
		func(id string) bool { return id == r.queue },
		func(id string) bool { return slices.Contains(staffOf[id], r.staff) },
		func(id string) bool { return m.Node(id).Target != nil },
		func(id string) bool { return slices.Contains(staffOf[id], bottleneck) })
	r.staff = likeliest(staffOf[r.queue],
		func(id string) bool { return id == r.staff },
		func(id string) bool { return hasShifts(m, id) },
		func(id string) bool { return id == bottleneck })
	return queues, staffOf[r.queue]
}

// likeliest is the first id to pass the first test that any passes, or else the first of all.
func likeliest(ids []string, tests ...func(id string) bool) string {
	for _, test := range tests {
		if i := slices.IndexFunc(ids, test); i >= 0 {
			return ids[i]
		}
	}
	return cmp.Or(ids...)
}

func hasShifts(m *model.Model, id string) bool {
	if r := m.Resource(id); r != nil {
		return r.Units.Schedule != nil
	}
	n := m.Node(id)
	return n != nil && n.Places().Schedule != nil
}

func (r *rosterPage) time(within fields.Range) notation.Number {
	return notation.Declared(fields.Time, within, r.model().TimeUnit)
}

// usualTarget is the Queue's, or five minutes.
func (r *rosterPage) usualTarget() string {
	if n := r.model().Node(r.queue); n != nil && n.Target != nil {
		return r.time(fields.FromZero).Write(*n.Target)
	}
	return "5 min"
}

// read gives the goal, and what is wrong with its share, its target and its period.
func (r *rosterPage) read() (goal result.RosterGoal, faults [3]error) {
	goal = result.RosterGoal{Queue: r.queue, Staff: r.staff, Target: new(float64)}
	goal.Share, faults[0] = notation.Number{Quantity: result.Share}.Read(r.share)
	if faults[0] == nil && (goal.Share <= 0 || goal.Share >= 1) {
		faults[0] = errors.New("it must be above 0% and below 100%")
	}
	*goal.Target, faults[1] = r.time(fields.FromZero).Read(cmp.Or(strings.TrimSpace(r.target), r.usualTarget()))
	goal.Period, faults[2] = r.time(fields.AboveZero).Read(r.period)
	return goal, faults
}

func (r *rosterPage) question(f *form.Form) []object {
	queues, staff := r.choices()
	if queues == nil {
		return []object{hint("A roster is for the staff of a Process that has a Queue before it.")}
	}
	_, faults := r.read()
	const box = 112
	return []object{
		headed("In every period", nil,
			labelled("Serve", box, r.draft(f, "share", &r.share, "80%")), form.Fault(faults[0]),
			labelled("within", box, r.draft(f, "target", &r.target, r.usualTarget())), form.Fault(faults[1]),
			r.chooser(f, "of those in", &r.queue, queues)),
		headed("Staff", nil,
			r.chooser(f, "Roster of", &r.staff, staff),
			labelled("May change every", box, r.draft(f, "period", &r.period, "1 h")), form.Fault(faults[2])),
	}
}

func (r *rosterPage) chooser(f *form.Form, name string, chosen *string, ids []string) object {
	names := lists.Map(ids, r.model().NameOf)
	return labelled(name, 160, f.Select(name, names, slices.Index(ids, *chosen), func(i int) {
		*chosen = ids[i]
		r.update()
	}))
}

func (r *rosterPage) task() task {
	queues, _ := r.choices()
	m := r.model()
	goal, faults := r.read()
	t := task{label: "Find the roster", start: func() {
		launch(r.job, func(ctx context.Context, o study.Options) (*result.Roster, error) {
			return study.Roster(ctx, m, goal, o)
		},
			func(found *result.Roster) { r.keep(m, found) })
	}}
	if queues == nil {
		t.err = errors.New("link a Queue to a Process first")
	} else if cmp.Or(faults[:]...) != nil {
		t.err = errors.New("mend the values above")
	}
	return r.offer(t)
}

func (r *rosterPage) keep(m *model.Model, found *result.Roster) {
	r.studied, r.found = m, found
	r.answers.edition++
}

// finding stays current when the roster is applied, but not after any other change of shifts.
func (r *rosterPage) finding() *finding {
	m, found := r.studied, r.found
	if found == nil {
		return nil
	}
	applied, err := m.With(model.Scenario{Set: found.Set})
	current := alike(m, r.model(), nil) || err == nil && alike(applied, r.model(), nil)
	if current {
		m = r.model() // It has the newest labels.
	}
	return &finding{
		Study: files.Study{
			Name:    "roster",
			Section: func() charts.Section { return charts.Roster(m, found) },
			Sheets:  func() table.Study { return table.Roster(m, found) },
		},
		stale: !current, discard: r.changing(func() { r.keep(nil, nil) }),
	}
}

func (r *rosterPage) answer() answer {
	a := answer{view: rosterView, job: r.job, finding: r.finding(), intro: intro(
		"How many are needed in each hour?",
		"Sluice finds the fewest staff for each period that meet your target in every one, allowing for the line that a busy hour leaves to the next.",
		"It shows them beside today's, and the model stays as it is until you apply them.")}
	if r.found != nil && r.studied.TimeUnit == r.model().TimeUnit { // The shifts' times are in that unit.
		a.advice = r.advise("Apply the roster", "The model has this roster.", r.found.Set)
	}
	return a
}
