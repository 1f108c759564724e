package describe

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
	"sluice/internal/lists"
	"sluice/internal/phrase"
)

var systemLeftInside = figure.OfSystem(result.PresentAtEnd)

// countsUnserved reports whether advice on a figure is about all who go unserved.
func countsUnserved(path figure.Path) bool { return path == systemLost || path == systemLeftInside }

// Suggestion is a change that is worth making, in words.
type Suggestion struct {
	Change   result.Change
	Name     string // such as "One more at Doctors"
	Sentence string
}

// Suggestions lists the changes that help, and then the cuts that cost nothing.
func (s *Study) Suggestions(a *result.Advice) []Suggestion {
	return lists.Map(slices.Concat(a.Changes, onlySpare(a)), func(c result.Change) Suggestion {
		return Suggestion{c, s.changeName(c), s.sentenceOn(a, c)}
	})
}

// sentenceOn says what a change gains, what else it gains, and at what price.
func (s *Study) sentenceOn(a *result.Advice, c result.Change) string {
	const mostGains = 2
	if c.Finding != result.Helps {
		return s.changeName(c) + " would cost nothing."
	}
	main := s.gaugeAt(a.Figure)
	gains := []string{s.effectClause(main, asUsual(a, main, c.Effect))}
	if countsUnserved(main.path) {
		gains[0] = s.countClause(main, asUsual(a, main, c.Effect), s.unservedVerb(c))
	}
	var prices []string
	for _, path := range slices.Sorted(maps.Keys(c.Also)) {
		switch g, effect := s.gaugeAt(path), c.Also[path]; {
		case g.path.OfAll() == main.path.OfAll():
		case countsUnserved(g.path) && countsUnserved(main.path):
		case effect.Gain.Mean < 0:
			prices = append(prices, s.effectClause(g, effect))
		case len(gains) < mostGains && g.path != systemLeftInside:
			gains = append(gains, s.effectClause(g, effect))
		}
	}
	opening, effects := s.changeName(c), strings.Join(gains, ", and ")
	if c.Small {
		opening += " would gain little"
	}
	if len(prices) > 0 { // The window cuts a long sentence short, and must not hide that it has a but.
		opening, effects = opening+", with a drawback", effects+"; but "+strings.Join(prices, ", and ")
	}
	return opening + ": " + effects + "."
}

func isTarget(path figure.Path) bool {
	return path.Measure == string(result.WithinTarget) || path.Measure == string(result.WithinTargetOfAll)
}

// asUsual restates a gain in the advice's figure for the way that is usually better, if the user chose the other.
func asUsual(a *result.Advice, g gauge, e result.Effect) result.Effect {
	if a.Way != "" && (a.Way == result.Higher) != (g.path.About().Better == figure.Higher) {
		e.Gain.Mean = -e.Gain.Mean
	}
	return e
}

// movement is an effect as the figure with the change less the figure without.
func movement(g gauge, e result.Effect) difference {
	moved := result.Figure{Mean: e.Gain.Mean, HalfWidth: e.Gain.HalfWidth}
	if g.path.About().Better == figure.Lower {
		moved.Mean = -moved.Mean
	}
	return difference{moved, g, float64(e.Before)}
}

func (s *Study) effectClause(g gauge, e result.Effect) string {
	d, after, before := movement(g, e), phrase.Percent(float64(e.After)), phrase.Percent(float64(e.Before))
	switch n := s.model.Node(g.path.ID); {
	case g.path == systemLost:
		return s.countClause(g, e, s.lossVerb())
	case g.path == systemLeftInside:
		return d.counted("are still inside at the end")
	case !isTarget(g.path) || g.path.Type != "" || after == before:
	case g.path.Section == figure.Measured:
		return fmt.Sprintf("%s meet the target for %s, %s from %s", after, g.measure.Owner, d.pick("up", "down"), before)
	case n != nil && n.Target != nil:
		return fmt.Sprintf("%s get through %s within %s, %s from %s",
			after, s.writer.Names.Of(n.ID), phrase.Duration(*n.Target, g.unit), d.pick("up", "down"), before)
	}
	return fmt.Sprintf("the %s %s by %s", g.noun, d.pick("rises", "falls"), d.size())
}

func (s *Study) countClause(g gauge, e result.Effect, verb string) string {
	d, span := movement(g, e), "in a run"
	if run := s.model.Run; run.Length != nil && run.Exits == nil {
		span = "every " + phrase.Duration(*run.Length, g.unit)
		if seconds := *run.Length * g.unit.Seconds(); seconds == day || run.Start != "" && seconds >= 6*hour && seconds < day {
			span = "each day"
		}
	}
	return d.counted(verb) + " " + span
}

// unservedVerb speaks only of losses if the gain in those is about all of it.
func (s *Study) unservedVerb(c result.Change) string {
	lost, isClear := c.Also[systemLost.String()]
	switch rest := math.Abs(float64(c.Gain.Mean - lost.Gain.Mean)); {
	case !isClear:
		return "go unserved"
	case rest > float64(max(c.Gain.HalfWidth, c.Gain.Mean/20)):
		return "are lost or left unserved"
	}
	return s.lossVerb()
}

// lossVerb names the model's way of losing entities, if it has only one.
func (s *Study) lossVerb() string {
	has := func(role model.Role) bool {
		return slices.ContainsFunc(s.model.Links, func(l model.Link) bool { return l.Role == role })
	}
	switch givesUp, turnsAway := has(model.Renege), has(model.Overflow); {
	case givesUp == turnsAway, slices.ContainsFunc(s.model.Nodes, func(n model.Node) bool { return n.Lost }):
		return "are lost"
	case givesUp:
		return "give up"
	}
	return "are turned away"
}
