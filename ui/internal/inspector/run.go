package inspector

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"unicode"

	"sluice/engine/model"
	"sluice/internal/edit"
	"sluice/internal/phrase"
	"sluice/ui/internal/form"
)

func modelBody(m ref[model.Model]) body {
	name := field(m, "name", func(m *model.Model) *string { return &m.Name })
	description := field(m, "description", func(m *model.Model) *string { return &m.Description })
	unit := part(m, "time_unit", func(m model.Model) model.TimeUnit { return m.TimeUnit }, (*model.Model).ConvertUnit)
	return body{
		title: titleEntry(name, "Untitled model"), subtitle: "Select a node to edit it",
		sections: []object{
			runSection(m.page.run()),
			section("Time", nil, line(choice(unit, model.TimeUnits), m.page.startInput()),
				hint("Another unit converts every time and rate. The clock may name a day: Mon 06:00.")),
			line(input(description, prose(4))),
		},
		folds: append([]object{m.page.measuresFold(), m.page.groupsFold(), m.page.routesFold(), m.page.sitesFold(), exitsFold(m.page.run())},
			declaredFolds(m.page.run(), "length", "warmup", "drain", "replications", "seed", "start", "exits")...),
	}
}

func (p *page) run() ref[model.Run] {
	run := field(p.whole(), "run", func(m *model.Model) *model.Run { return &m.Run })
	run.key, run.path = "run", "run"
	return run
}

func (p *page) startInput() cell {
	start := field(p.run(), "start", func(r *model.Run) *string { return &r.Start })
	box := p.form.Entry(start.key, form.Text{
		Value: start.first(), Placeholder: "00:00", Deliberate: true, // A half-typed start could cut a schedule short.
		Apply: func(typed string) error {
			clock, err := readStart(typed)
			if err == nil {
				p.doc.Do(edit.StartClockAt(clock))
			}
			return err
		},
	})
	return cell{control: box}.captioned(start.caption())
}

func runSection(run ref[model.Run]) object {
	length := field(run, "length", func(r *model.Run) **float64 { return &r.Length })
	warmup := field(run, "warmup", func(r *model.Run) *float64 { return &r.Warmup })
	drain := field(run, "drain", func(r *model.Run) *bool { return &r.Drain })
	// Scenarios are compared on the same random numbers, so these two stay as they are.
	replications := field(run.fixed(), "replications", func(r *model.Run) *int { return &r.Replications })
	seed := field(run.fixed(), "seed", func(r *model.Run) *uint64 { return &r.Seed })
	return section("Run", nil,
		line(input(length, optional(length.declaredAmount(), "until all leave")),
			input(warmup, warmup.declaredAmount()).explained(warmup.help())),
		check(drain, drain.help()),
		line(input(replications, count[int](model.MaxReplications)),
			input(seed, seedNumber).explained("More replications narrow each ±. The same seed gives the same results.")))
}

func exitsFold(run ref[model.Run]) object {
	exits := field(run, "exits", func(r *model.Run) **int64 { return &r.Exits }).named("Stop after so many leave")
	return foldedInput(exits, optional(count[int64](model.MaxCount), "no limit"))
}

var seedNumber = codec[uint64]{
	Text:  form.Text{Counts: true},
	write: func(seed uint64) string { return strconv.FormatUint(seed, 10) },
	read: func(text string) (uint64, error) {
		seed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
		if err != nil {
			return 0, errors.New("a seed is a whole number from 0, of up to 19 digits")
		}
		return seed, nil
	},
}

// readStart reads any clock time, and gives it in the form that a model file has.
func readStart(text string) (string, error) {
	if text = strings.TrimSpace(text); text == "" {
		return "", nil
	}
	calendar := &model.Model{TimeUnit: model.Minute, Run: model.Run{Start: "Mon 00:00"}}
	minutes, err := phrase.ParseClock(calendar, text)
	if unicode.IsDigit(rune(text[0])) {
		return phrase.TimeOfDay(calendar, minutes), err
	}
	return phrase.Clock(calendar, math.Mod(minutes, week/60)), err
}
