package results

import (
	"fmt"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/lists"
	"sluice/internal/phrase"
	"sluice/internal/warning"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

// remedy is the button beside a caveat.
type remedy uint8

const (
	noRemedy remedy = iota
	runAgain
	seeProblems
	watchItClose
)

func (r remedy) label() string {
	return [...]string{runAgain: "Run", seeProblems: "See problems", watchItClose: "Go to that moment"}[r]
}

// caveat is a reason to doubt the figures, or why there are none.
type caveat struct {
	text   string
	grave  bool
	remedy remedy
	node   string // to which a click goes, if any
}

// about is a caveat that concerns some nodes, the chief one first.
func about(nodes []string, text string) caveat {
	if len(nodes) == 0 {
		return caveat{text: text}
	}
	return caveat{text: text, node: nodes[0]}
}

// caveats gives at most two: one on the run, and its first deadlock or warning.
func caveats(s state.Run) []caveat {
	found := []caveat{runCaveat(s)}
	if s.Result != nil {
		found = append(found, resultCaveat(s))
	}
	return slices.DeleteFunc(found, func(c caveat) bool { return c.text == "" })
}

func resultCaveat(s state.Run) (c caveat) {
	switch deadlocks, warnings := s.Warned.Deadlocks, warningsOf(s); {
	case len(deadlocks) > 0:
		all := phrase.Count(len(deadlocks), "deadlock", "deadlocks")
		c = about(deadlocks[0].Nodes, deadlockText(s.Source, deadlocks[0])+" The figures include "+all+".")
		c.grave = true
		if !s.Stale() && s.Warned == s.Result {
			c.remedy = watchItClose
		}
	case len(warnings) > 1:
		c = caveat{text: fmt.Sprintf("%s (And %d more.)", warnings[0].text, len(warnings)-1), remedy: seeProblems, node: warnings[0].node}
	case len(warnings) == 1:
		c = warnings[0]
	}
	return c
}

func deadlockText(m *model.Model, d result.Deadlock) string {
	names := lists.Map(d.Nodes, m.NameOf)
	return fmt.Sprintf("Deadlock among %s in replication %d, from %s.", strings.Join(names, ", "), d.Replication, phrase.Clock(m, d.Time))
}

func failureText(s state.Run) string { return "The run failed. " + look.ErrorText(s.Failure) }

func runCaveat(s state.Run) caveat {
	const outOfDate = "These results are out of date: "
	switch errs := s.Problems.Errors(); {
	case s.Failure != nil && s.Result != nil && !s.Current:
		return caveat{text: failureText(s) + " These results are from before the last change.", grave: true, node: s.FailedAt}
	case s.Failure != nil:
		return caveat{text: failureText(s), grave: true, node: s.FailedAt}
	case len(errs) > 0 && s.Result != nil:
		return caveat{text: outOfDate + "the model cannot run now. " + problemText(s.Model, errs[0]), remedy: seeProblems}
	case len(errs) > 0 && len(s.Model.Nodes) > 0:
		return caveat{text: "Not ready to run. " + problemText(s.Model, errs[0]), remedy: seeProblems}
	case s.Stale() && !s.Running:
		return caveat{text: outOfDate + "the model has changed since.", remedy: runAgain}
	case s.Partial() && !s.Running:
		of := phrase.Count(s.Source.Run.Replications, "replication", "replications")
		return caveat{text: fmt.Sprintf("Stopped early: these figures come from %d of %s.", s.Result.Replications, of), remedy: runAgain}
	case s.Renamed && !s.Running:
		return caveat{text: "The warnings have the names from before the last change.", remedy: runAgain}
	}
	return caveat{}
}

// foundByRun is a result's warnings less those that the model's problems say already.
func foundByRun(s state.Run) []result.Warning {
	found := warning.BesideRings(s.Warned)
	for i := range found {
		found[i].Text = phrase.ByLabels(s.Model, found[i].Text)
	}
	return slices.DeleteFunc(found, func(w result.Warning) bool {
		if s.Warned.WarningDetails == nil { // A result of the first release has only the words to tell them by.
			return slices.ContainsFunc(s.Problems, func(p model.Problem) bool { return phrase.ByLabels(s.Model, p.String()) == w.Text })
		}
		return w.Sort == result.WarnModel || w.Sort == result.WarnGrows && s.ShowsGrowth()
	})
}

// warningsOf words all that casts doubt on a result: the lines that grow or
// stay overnight, what else the run found, and then the model's other problems.
func warningsOf(s state.Run) []caveat {
	var gravest, found, foreseen []caveat
	for _, w := range foundByRun(s) {
		found = append(found, about(w.Nodes, w.Text))
	}
	for _, p := range s.Problems.Warnings() {
		switch {
		case p.Grows && s.ShowsGrowth(), p.Mend == model.ClearTheLine:
			gravest = append(gravest, about(p.Nodes, problemText(s.Model, p)))
		case !p.Grows:
			foreseen = append(foreseen, about(p.Nodes, problemText(s.Model, p)))
		}
	}
	return slices.Concat(gravest, found, foreseen)
}
