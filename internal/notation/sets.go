package notation

import (
	"math"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
	"sluice/internal/phrase"
	"sluice/internal/preset"
	"sluice/internal/trait"
	"sluice/internal/words"
)

// Set says what a node that collects takes in: "waits for 12, or for 30 min", or
// "needs 1 from Housings and 4 from Gears".
func (w *Writer) Set(n *model.Node) (text string) {
	if n.Collect.Rule != model.Assemble {
		fields.Walk(n, func(s *fields.Spot) bool {
			if s.Name == "collect" {
				text = w.awaited(s, n.Collect)
			}
			return false
		})
		return text
	}
	var parts []string
	for i := range w.model.Links {
		if l := &w.model.Links[i]; l.To == n.ID {
			parts = append(parts, taken(l)+" from "+w.Names.Of(l.From))
		}
	}
	return when(parts != nil, "needs "+words.List(parts, mostListed))
}

func taken(l *model.Link) string {
	most := phrase.Digits(l.Take.Number(), 12)
	if f := trait.LiveCount(l.Take); f != "" {
		most = "(" + formulaText(f) + ")"
	}
	switch unlimited := math.IsInf(l.Take.Number(), 1); {
	case unlimited && l.Min != nil && *l.Min > 1:
		return phrase.Digits(float64(*l.Min), 12) + " or more"
	case unlimited:
		return "all"
	case l.Min == nil || float64(*l.Min) >= l.Take.Number():
		return most
	case *l.Min == 0:
		return "up to " + most
	}
	return phrase.Digits(float64(*l.Min), 12) + " to " + most
}

// collecting words the whole setting. The counts of an assembly are its links' own.
func (w *Writer) collecting(s *fields.Spot, c *model.Collect) string {
	if c.Rule == model.Rejoin {
		return w.awaited(s, c)
	}
	return w.awaited(s, c) + after("; only together with the same ", w.part(s, "by")) + "; " + strings.ToLower(model.Endings.Of(c.Ending()).Label) +
		w.rest(s, "rule", "size", "min", "after", "by", "then")
}

func (w *Writer) awaited(s *fields.Spot, c *model.Collect) string {
	least, longest := w.part(s, "min"), w.part(s, "after")
	switch {
	case c.Rule == model.Rejoin:
		return "waits for all the pieces of a split"
	case c.Rule == model.Assemble:
		return "waits for parts from each link in"
	case c.Size == nil || !c.Size.Unlimited:
		return "waits for " + w.part(s, "size") + after(", or for ", longest) + when(least != "", ", but "+least+" will do")
	case least != "":
		return "takes all who wait, once there are " + least + after(", or after ", longest)
	}
	return "takes all who wait" + after(", after ", longest)
}

// Chance is the probability in a formula that is no more than chance(0.3).
func Chance(f model.Formula) (p float64, is bool) {
	t, err := formula.Parse(string(f))
	if err != nil || t.Op != "chance" || len(t.Args) != 1 || t.Args[0].Op != formula.Literal {
		return 0, false
	}
	return t.Args[0].Value, true
}

func whoGetsOff(f model.Formula) string {
	if f == preset.Everyone {
		return "everyone"
	}
	if p, is := Chance(f); is {
		return "each with a chance of " + phrase.Digits(100*p, 12) + "%"
	}
	return formulaText(f)
}
