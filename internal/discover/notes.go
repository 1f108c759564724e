package discover

import (
	"fmt"

	"sluice/internal/phrase"
	"sluice/internal/words"
)

// notes says what was assumed or left out.
func (d *drawing) notes(strays int) (notes []string) {
	note := func(applies bool, format string, args ...any) {
		if applies {
			notes = append(notes, fmt.Sprintf(format, args...))
		}
	}
	note(!d.log.HasStarts, "With no starts, work and waiting cannot be told apart. Each activity is taken to need no time and no staff, "+
		"and the whole gap before it is a delay. Give the stations times and capacities before asking about staff or demand.")
	note(d.log.HasStarts && d.log.DatesOnly, "Times to the day cannot show how many were at work at once, so no station has a limit, and all waiting is delay.")
	note(strays > 0, "Left out, for a time far from all the others: %s.", cases(strays))
	note(len(d.whole) < len(d.cases) && d.meanCase > (d.to-d.from)/10,
		"A case lasts for much of the log's period, so the log has too few of the long ones, and the model's times are likely to be too short.")
	note(len(d.whole) < len(d.cases), "Paths and delays come from the %s that the log has whole.", cases(len(d.whole)))
	note(len(d.leftOut) > 0, "Left out as rare, with the time counted as delay: %s.", words.List(d.leftOut, 6))
	note(d.rare > 0, "Rare paths, with %s, are left out. The other shares make up for them, so that each station keeps its visits.",
		phrase.Count(d.rare, "move", "moves"))
	note(d.overlaps > 0, "%s an earlier one of the same case in no regular way. The model does them in turn, and takes the overlap off the delay before.",
		phrase.Count(d.overlaps, "activity overlaps", "activities overlap"))
	note(len(d.log.Types) > len(d.types), "Only the commonest types are told apart.")
	note(len(d.cases) < fewestToTry, "With only %s, every setting is a rough guess, and none can be held out to measure the fit.", cases(len(d.cases)))
	if early, late := d.drift(); max(early, late) > 1.5*min(early, late) {
		note(true, "The process changes over the log: the earlier half of the cases took %s on average, and the later half %s. The model is of the average.",
			spoken(early), spoken(late))
	}
	return notes
}

// drift gives the mean time of the earlier and the later cases, or zeros if they differ only by chance.
func (r *record) drift() (early, late float64) {
	lengths := lengthsOf(r.whole)
	halves := [][]float64{lengths[:len(lengths)/2], lengths[len(lengths)/2:]}
	if len(lengths) < fewestToTry || !meansDiffer(halves) {
		return 0, 0
	}
	return mean(halves[0]), mean(halves[1])
}
