package inspector

import (
	"cmp"

	"sluice/engine/model"
	"sluice/internal/formula"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/internal/preset"
)

// The answers to who gets off.
const (
	everyone = iota
	aShare
	onCondition
)

func unpackEditor(nodes ref[model.Node]) object {
	who := field(nodes, "unpack", func(n *model.Node) *model.Formula { return &n.Unpack })
	choosing := who.key + "/condition" // A condition begins empty, which means everyone.
	now, same := common(who, func(f model.Formula) int {
		switch _, isShare := notation.Chance(f); {
		case nodes.page.panel.unfolded[choosing]:
		case f == preset.Everyone:
			return everyone
		case isShare:
			return aShare
		}
		return onCondition
	})
	if !same {
		now = -1
	}
	list := cell{control: nodes.page.form.Select(who.key+"/menu", []string{"Everyone", "A share of the riders", "Those who meet a condition"}, now, func(i int) {
		switch nodes.page.panel.unfolded[choosing] = i == onCondition; i {
		case now:
		case aShare:
			who.set(chanceOf(50))
		default:
			who.set(preset.Everyone)
		}
		nodes.page.form.Rebuild()
	})}.captioned(who.name).explained("They get off when the time here ends, and the carrier goes on too.")
	switch now {
	case aShare:
		list.stretch = 2.5
		return line(list, input(shareGettingOff(who), percentage()))
	case onCondition:
		nodes.page.panel.unfolded[choosing] = true
		holds := as(who, func(f model.Formula) model.Formula {
			if f == preset.Everyone {
				return ""
			}
			return f
		}, func(f *model.Formula, typed model.Formula) { *f = cmp.Or(typed, preset.Everyone) })
		return column(fieldGap, line(list), conditionEditor(holds, formula.OnEntity, "It is asked of each rider."))
	}
	return line(list)
}

// shareGettingOff is in percent.
func shareGettingOff(who ref[model.Formula]) ref[float64] {
	return as(who, func(f model.Formula) float64 {
		share, _ := notation.Chance(f)
		return phrase.Rounded(100*share, 12)
	}, func(f *model.Formula, percent float64) { *f = chanceOf(percent) }).named("Percent")
}

func chanceOf(percent float64) model.Formula {
	return model.Formula("chance(" + formula.Numeral(phrase.Rounded(percent/100, 12)) + ")")
}
