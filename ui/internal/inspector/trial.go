package inspector

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

type rawValue = json.RawMessage

// A trial is the state of the "What if…" card.
type trial struct {
	key string // of the offer
	answer
	scenario string // the id of the one to add to; empty for a new one
	err      error  // why the last try was refused
}

// beginTrial starts from the value last visited, or else from the first count,
// which is most often the number of servers.
func (p *page) beginTrial() {
	at := slices.IndexFunc(p.offers, func(o offer) bool { return o.key == p.form.Visited() })
	if at < 0 {
		at = max(0, slices.IndexFunc(p.offers, func(o offer) bool { return o.counts }))
	}
	p.panel.trial = &trial{}
	p.panel.trial.turnTo(p.offers[at])
	p.form.Rebuild()
	p.form.Focus("trial/value")
}

func (t *trial) turnTo(o offer) { t.key, t.answer, t.err = o.key, o.another(), nil }

func (p *page) trialCard() object {
	t := p.panel.trial
	at := slices.IndexFunc(p.offers, func(o offer) bool { return t != nil && o.key == t.key })
	if at < 0 {
		return nil
	}
	names := make([]string, len(p.offers))
	for i, o := range p.offers {
		names[i] = o.name
	}
	o := p.offers[at]
	which := p.form.Select("trial/which", names, at, func(i int) { t.turnTo(p.offers[i]) })
	cancel := func() {
		p.panel.trial = nil
		p.form.Rebuild()
	}
	return look.Card(look.Pad(10, 10, section("What if", nil,
		which,
		line(cell{control: p.trialValue(o)}.captioned("Instead of "+o.now.text+", try").explained(o.ways())),
		p.trialScenario(),
		form.Fault(t.err),
		p.trialParameter(o),
		look.Row(fieldGap,
			p.form.Button("trial/make", look.Primary, "Try it", func() { p.submitTrial(o) }),
			p.form.Button("trial/cancel", look.Quiet, "Cancel", cancel)),
	)))
}

// trialParameter is the other way to try values: by a slider.
func (p *page) trialParameter(o offer) object {
	if len(o.box.Actions) == 0 || o.box.Actions[0].Label != makeParameterLabel {
		return nil
	}
	return look.Row(0, p.form.Button("trial/parameter", look.SmallLink, "Or make it a parameter, with a slider", func() {
		p.panel.trial = nil
		o.box.Actions[0].Action()
	}))
}

// ways tells of relative changes where a plain value would do less than the user may want.
func (o offer) ways() string {
	switch {
	case o.shifts:
		return "+=1 is one more on every shift, and a number is a new peak. Breaks stay."
	case o.several && o.readChange != nil:
		return "+=1 adds one to each, and *=0.9 takes a tenth off each."
	}
	return ""
}

func (p *page) trialValue(o offer) object {
	t := p.panel.trial
	if o.options != nil {
		return p.form.Select("trial/option", o.options, t.option, func(i int) { t.answer, t.err = o.option(i), nil })
	}
	var aids *form.Formula
	if own := o.box.Formula; own != nil {
		aids = &form.Formula{Scope: own.Scope, Read: own.Read}
	}
	return p.form.Entry("trial/value", form.Text{
		Value: t.text, Counts: o.counts, Formula: aids,
		Apply: func(typed string) error {
			read, err := o.put(p.model.Clone(), answer{text: typed})
			if o.several || o.isChange(answer{text: typed}) {
				read = strings.TrimSpace(typed)
			}
			if err == nil {
				t.text, t.err = read, nil
			}
			return err
		},
		Submit: func() { p.submitTrial(o) },
	})
}

func (p *page) trialScenario() object {
	if len(p.model.Scenarios) == 0 {
		return nil
	}
	t := p.panel.trial
	ids, names := []string{""}, []string{"A new scenario"}
	for _, s := range p.model.Scenarios {
		ids, names = append(ids, s.ID), append(names, s.Name())
	}
	list := p.form.Select("trial/scenario", names, max(0, slices.Index(ids, t.scenario)), func(i int) { t.scenario = ids[i] })
	return line(cell{control: list}.captioned("In"))
}

func (p *page) submitTrial(o offer) {
	if t := p.panel.trial; t != nil {
		t.err = p.finishTrial(o)
		p.form.Rebuild()
	}
}

// finishTrial puts the value in a scenario, unless the model could not run with it.
func (p *page) finishTrial(o offer) error {
	t := p.panel.trial
	if e, ok := p.form.Find("trial/value").(*form.Entry); ok && e.Err() != nil {
		return nil // The entry says what is wrong.
	}
	s := state.NewScenario(p.model)
	at := slices.IndexFunc(p.model.Scenarios, func(s model.Scenario) bool { return s.ID == t.scenario })
	if at >= 0 {
		s = p.model.Scenarios[at]
	} else if t.answer == o.now {
		return errors.New("that is its value now; give another")
	}
	change, words, err := p.changeIn(s, o, t.answer)
	if err != nil {
		return err
	}
	s = state.WithChange(s, change, p.ownerOf(o)+": "+midSentence(o.caption)+state.ChangeEquals+words)
	p.panel.trial = nil
	p.doc.Edit("Try a value", func(m *model.Model) { state.PutScenario(m, s) })
	if p.panel.OnScenario != nil {
		p.panel.OnScenario()
	}
	return nil
}
