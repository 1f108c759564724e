package reality

import (
	"fmt"
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/internal/notation"
	"sluice/internal/phrase"
)

// explain says what might cause a misfit. The checks are in order of size.
func (j judge) explain(c Check, checks []Check) string {
	pick := func(ifHigh, ifLow string) string {
		if c.Verdict == TooHigh {
			return ifHigh
		}
		return ifLow
	}
	casesAlike := find(checks, CaseCount, "").Verdict == c.Verdict
	switch c.Figure {
	case CaseCount:
		return pick("The model's arrivals may be too frequent, or go on at hours when the log has none.",
			"The model's arrivals may be too rare or end too soon, or entities may be lost or held up before their first activity.")
	case HourlyCount:
		return "This is the hour that differs most. The arrivals may need rates by the hour, or the model's clock may start at another time."
	case Work:
		return pick("The node's time may be too long, or work may pause there for breakdowns or the end of a shift.",
			"The node's time may be too short, or the log's times may include pauses.")
	case Count:
		if casesAlike {
			return "The number of cases differs in the same way, so look first at the arrivals."
		}
		return pick("The links may send too many this way, or repeat the activity too often.",
			"The links may send too few this way or lack some rework, or entities may be held up on the way.")
	case Wait:
		return j.explainWait(c, checks)
	case MeanPresent, PeakPresent:
		if casesAlike {
			return "This follows from the number of cases."
		} else if find(checks, MeanTime, "").Verdict == c.Verdict {
			return "This follows from the time in system."
		}
		return "Cases may come in bursts or seasons in only one of the two."
	default:
		return j.explainTime(c, checks)
	}
}

// mostAt is the most that are at work at once at a station, in a mean run.
func (j judge) mostAt(station int) float64 {
	return sampleOf(j.runs, func(p *profile) float64 { return float64(p.stations[station].most) }).mean()
}

func (j judge) explainWait(c Check, checks []Check) string {
	at := slices.Index(j.stations.names, c.Station)
	seen := j.observed.stations[at].most
	most := int(math.Round(j.mostAt(at)))
	const few = 20 // beyond which the most at once is chance, and no capacity
	atOnce := fmt.Sprintf("The log has up to %d at work there at once, and the model %d, so the capacity or the staff may differ.", seen, most)
	switch high := c.Verdict == TooHigh; {
	case min(most, seen) < few && (high && most < seen || !high && most > seen):
		return atOnce
	case find(checks, Work, c.Station).Verdict == c.Verdict:
		return "The work there differs in the same way, so mend the node's time first."
	case find(checks, Count, c.Station).Verdict == c.Verdict:
		return "The count there differs in the same way, so mend the arrivals or the links first."
	case high:
		return "The model may have fewer staff or shorter hours than the real thing, or a delay that is too long. Near full load, a little too much work also does this."
	}
	return "The model may lack a delay before this activity, hours off, or other work that the same staff do."
}

func (j judge) explainTime(c Check, checks []Check) string {
	if c.Figure != MeanTime && find(checks, MeanTime, "").Verdict.Fits() {
		return "The mean fits, so the spread differs: look at how much the times vary, at rework and at the order of the lines."
	}
	if i := slices.IndexFunc(checks, func(part Check) bool { return part.Station != "" && part.Verdict == c.Verdict }); i >= 0 {
		return fmt.Sprintf("The largest difference in the same direction is %q.", checks[i].Name)
	}
	if c.Verdict == TooLow && j.stations.unmatched() != nil {
		return "The log has activities that the model lacks."
	}
	return "No one station explains this: small differences may add up, or activities may overlap in only one of the two."
}

// notes say how the two were made alike.
func (j judge) notes(m *model.Model) []string {
	notes := append([]string{}, j.log.Notes...)
	add := func(applies bool, note string) {
		if applies {
			notes = append(notes, note)
		}
	}
	list := func(names []string) string {
		return notation.Listed(names, func(name string) string { return name }) + "."
	}
	p := j.period
	add(j.stations.unmatched() != nil, "Matched to no node, though counted in the log's time in system: "+list(j.stations.unmatched()))
	add(j.stations.unseen(m) != nil, "Matched to no activity, and so counted as waiting: "+list(j.stations.unseen(m)))
	add(true, "In both, a case lasts from its first start to its last end, so a wait before its first activity is not counted.")
	add(p.daily, "The model is of one day, so each simulated log has a run for each day of the real one: "+phrase.Count(len(p.origins), "day", "days")+".")
	add(!p.daily, "The model was run for the period of the log, in place of its own length.")
	add(p.warm, "The log begins with cases under way, so the model was warmed up, and its first cases cut off likewise.")
	add(!math.IsInf(p.closes, 1), "Simulated cases are cut off where the log ends.")
	add(slices.ContainsFunc(j.runs, func(p *profile) bool { return p.deadlocked }), "Some runs ended in a deadlock, and lack what would have followed.")
	return notes
}
