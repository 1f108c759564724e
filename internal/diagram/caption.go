package diagram

import (
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/headcount"
	"sluice/internal/palette"
	"sluice/internal/phrase"
	"sluice/internal/trait"
)

// caption is the words on a node besides its name. Any may be empty.
type caption struct {
	setting  string
	extras   string // further settings, shown until there is a result
	result   string
	changed  bool   // result tells how the last edit moved it
	average  string // how many are inside or, in an Exit, how many left
	onTarget string // the share of waits within the target
	leftOver string // a warning that many are still inside at the end
}

func (d *drawing) caption(n *model.Node) *caption {
	c := d.captions[n]
	if c == nil {
		c = &caption{setting: Setting(d.Layout.model, n), extras: extrasOf(d.Layout.model, n)}
		if d.figures(n) != nil {
			d.addResult(c, n)
		}
		d.captions[n] = c
	}
	return c
}

// figures is nil for a node that has no results.
func (d *drawing) figures(n *model.Node) result.Figures {
	if d.Result == nil {
		return nil
	}
	return d.Result.Nodes[n.ID]
}

func (d *drawing) addResult(c *caption, n *model.Node) {
	figures, unit := d.figures(n), d.Result.TimeUnit
	inside, atEnd := figures.Mean(result.Population), figures.Mean(result.PresentAtEnd)
	if inside > 0 && inside < 0.05 {
		c.average = "avg < 0.1"
	} else if inside >= 0 {
		c.average = "avg " + phrase.Number(math.Round(inside*10)/10)
	}
	// This many more than usual means that the waits of those who left flatter the node.
	if n.Kind == model.Queue && n.Places().Unlimited && atEnd >= 5 && atEnd > 1.25*inside {
		c.leftOver = phrase.Number(math.Round(atEnd)) + " still here at the end"
	}
	switch {
	case n.Kind == model.Exit:
		d.addExitResult(c, n)
	case n.Kind == model.Queue:
		c.result, c.changed = d.figureText("wait ", n, result.Wait)
		if share := figures.Mean(result.WithinTarget); share >= 0 && n.Target != nil {
			within := " within "
			if figures.Mean(result.Reneged) > 0 {
				within = " served within " // and not merely gone
			}
			c.onTarget = phrase.Percent(share) + within + phrase.Duration(*n.Target, unit)
		}
		if n.Conveyor != nil && !c.changed { // The belt has the row above.
			c.result = asManyAsFit([]string{c.result, c.average})
		}
	case trait.IsStation(n):
		if c.result, c.changed = d.figureText("busy ", n, result.Utilization); !c.changed {
			c.result = sharesText(n, figures)
		}
	case formOf(n.Kind) == card:
		c.result, c.changed = d.figureText("stay ", n, result.Stay)
	}
}

func (d *drawing) addExitResult(c *caption, n *model.Node) {
	figures := d.figures(n)
	left, arrived := figures.Mean(result.Entered), headcount.Begun(d.Result.System)
	if !(left >= 0 && arrived > 0) {
		return
	}
	c.average = phrase.Number(roundCount(left)) + " of " + phrase.Number(roundCount(arrived)) + " arrivals"
	// Some may have come during the warm-up, and with sets one who leaves is not one arrival.
	if roundCount(left) > roundCount(arrived) || d.hasSets() {
		c.average = phrase.Number(roundCount(left)) + " left"
	}
	if !n.Lost && !d.Layout.takesOnlyLosses(n) {
		if c.result, c.changed = d.figureText("", n, result.TimeInSystem); !c.changed && left > 0 {
			c.result += " in all"
		}
		return
	}
	c.result = phrase.Percent(left / arrived)
	if _, c.changed = d.figureText("", n, result.Entered); c.changed {
		before := d.Previous.Nodes[n.ID].Mean(result.Entered) / headcount.Begun(d.Previous.System)
		c.result = phrase.Percent(before) + " → " + c.result
	}
	if n.Lost {
		c.result += " lost"
	}
}

// roundCount keeps a decimal only where it matters.
func roundCount(mean float64) float64 {
	if mean < 10 {
		return math.Round(mean*10) / 10
	}
	return math.Round(mean)
}

func (l *Layout) takesOnlyLosses(n *model.Node) bool {
	at := l.byID[n.ID]
	return !slices.ContainsFunc(l.links, func(k link) bool { return k.to == at && k.role == model.Ordinary })
}

// figureText gives a figure or, if the last edit moved it by more than noise,
// that change.
func (d *drawing) figureText(prefix string, n *model.Node, m result.Measure) (text string, changed bool) {
	figure, unit := d.figures(n).Get(m), d.Result.TimeUnit
	if !figure.Mean.Known() {
		return "none left", false
	}
	if d.Previous != nil && d.Previous.TimeUnit == unit && d.Previous.Nodes[n.ID].Get(m).Mean.Known() {
		if change, isReal := phrase.Change(m, d.Previous.Nodes[n.ID].Get(m), figure, unit); isReal {
			return prefix + change, true
		}
	}
	return prefix + phrase.Figure(m, figure, unit), false
}

var shareWords = map[result.Measure]string{
	result.Blocked: "blocked", result.Reserved: "reserved", result.AwaitingResource: "waiting",
	result.Holding: "holding", result.Down: "down", result.Changeover: "changing", result.Cleanup: "clean-up",
}

// sharesText gives the share of time at work and the greatest loss, if that is
// large enough to show on the bar.
func sharesText(n *model.Node, figures result.Figures) string {
	busy, word := figures.Mean(result.Utilization), " busy"
	if math.IsNaN(busy) {
		return "never on shift"
	}
	if n.Kind == model.Bag {
		word = " in use"
	}
	loss, greatest := "", 0.025
	for _, m := range palette.Shares {
		if share := figures.Mean(m); share >= greatest && shareWords[m] != "" {
			loss, greatest = phrase.Percent(share)+" "+shareWords[m], share
		}
	}
	return joined(phrase.Percent(busy)+word, loss)
}
