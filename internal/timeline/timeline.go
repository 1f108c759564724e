// Package timeline shows what each server and member of staff did over a
// stretch of one replication, for the window and the report alike.
package timeline

import (
	"fmt"
	"math"
	"slices"
	"sort"
	"strconv"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/notation"
	"sluice/internal/phrase"
)

// Timeline is a stretch of some duties. It never changes once made.
type Timeline struct {
	Stretch
	Replication int
	Rows        []Row
	LeftOut     int           // places and units that have no row
	Legend      []result.Duty // those that occur in the stretch

	model *model.Model
}

// Row is one place or unit.
type Row struct {
	Name  string
	First bool // of its Process or resource

	spells []result.Spell // from the one in force at the start
	// The spells at either end may reach further than is known.
	known Stretch
	last  float64 // when the last spell ends
}

type duty struct {
	is   result.Duty
	name string
}

var duties = []duty{
	{result.DutyWorking, "Working"}, {result.DutyCarrying, "Carrying"}, {result.DutyTravelling, "Travelling empty"},
	{result.DutyChanging, "Changing over"}, {result.DutyCleaning, "Clean-up or wrap-up"}, {result.DutyBlocked, "Blocked"},
	{result.DutyAwaiting, "Awaiting resource"}, {result.DutyBroken, "Down"}, {result.DutyUnrepaired, "Waiting for repair"},
	{result.DutyIdle, "Idle"}, {result.DutyOffShift, "Off shift"},
}

// Name is a duty in words.
func Name(d result.Duty) string {
	if i := slices.IndexFunc(duties, func(other duty) bool { return other.is == d }); i >= 0 {
		return duties[i].name
	}
	return string(d)
}

// New cuts a stretch out of some duties. If they have more rows than the most,
// the largest Processes and resources give up their last.
func New(m *model.Model, d *result.Duties, s Stretch, mostRows int) *Timeline {
	s.To = min(s.To, d.To)
	t := &Timeline{Stretch: s, Replication: d.Replication, model: m}
	names, counts, seen := notation.For(m).Names, map[string]int{}, map[result.Duty]bool{}
	for _, row := range d.Rows {
		counts[row.ID]++
	}
	mostEach := fairShare(counts, mostRows)
	for _, row := range d.Rows {
		if row.Number > mostEach || len(t.Rows) == mostRows || len(row.Spells) == 0 || s.Length() <= 0 {
			continue
		}
		r := Row{Name: names.Of(row.ID), First: row.Number == 1, spells: within(row.Spells, s), known: Stretch{d.From, d.To}, last: d.To}
		if counts[row.ID] > 1 {
			r.Name += " " + strconv.Itoa(row.Number)
		}
		if next := firstFrom(row.Spells, s.To); next < len(row.Spells) {
			r.last = row.Spells[next].From
		}
		for _, spell := range r.spells {
			seen[spell.Duty] = true
		}
		t.Rows = append(t.Rows, r)
	}
	t.LeftOut = d.LeftOut + len(d.Rows) - len(t.Rows)
	for _, d := range duties {
		if seen[d.is] {
			t.Legend = append(t.Legend, d.is)
		}
	}
	return t
}

// fairShare is the most that each may have, and at least 1, for all to come within a total.
func fairShare(counts map[string]int, total int) int {
	return max(1, sort.Search(total, func(each int) bool {
		sum := 0
		for _, count := range counts {
			sum += min(count, each+1)
		}
		return sum > total
	}))
}

// within is the spells that lie at least partly in a stretch.
func within(spells []result.Spell, s Stretch) []result.Spell {
	first := inForce(spells, s.From)
	return spells[first:max(first+1, firstFrom(spells, s.To))]
}

func firstFrom(spells []result.Spell, at float64) int {
	return sort.Search(len(spells), func(i int) bool { return spells[i].From >= at })
}

func inForce(spells []result.Spell, at float64) int {
	return max(0, sort.Search(len(spells), func(i int) bool { return spells[i].From > at })-1)
}

func (r *Row) stretchOf(spell int) Stretch {
	if spell+1 < len(r.spells) {
		return Stretch{r.spells[spell].From, r.spells[spell+1].From}
	}
	return Stretch{r.spells[spell].From, r.last}
}

// Bar is some columns of a row that have one duty.
type Bar struct {
	Duty        result.Duty
	Left, Right int
}

// Bars draws a row in so many columns. Each shows the moment at its middle, so
// that spells too short to be seen still tint the row in their proportion.
// Where there is room, a seam divides one entity's spell from the next's.
func (t *Timeline) Bars(r *Row, columns int) (bars []Bar) {
	const leastWithSeam = 8
	column := func(at float64) int { return int(math.Round(max(0, min(1, t.Share(at))) * float64(columns))) }
	for i, spell := range r.spells {
		s := r.stretchOf(i)
		bar := Bar{spell.Duty, column(s.From), column(s.To)}
		switch last := len(bars) - 1; {
		case bar.Left == bar.Right:
		case last < 0 || bars[last].Duty != bar.Duty:
			bars = append(bars, bar)
		case s.Length()/t.Length()*float64(columns) >= leastWithSeam && bar.Right-bar.Left > 1:
			bar.Left++
			bars = append(bars, bar)
		default:
			bars[last].Right = bar.Right
		}
	}
	return bars
}

// Shares divides the stretch among a row's duties.
func (t *Timeline) Shares(r *Row) map[result.Duty]float64 {
	shares := map[result.Duty]float64{}
	for i, spell := range r.spells {
		s := r.stretchOf(i)
		shares[spell.Duty] += (min(s.To, t.To) - max(s.From, t.From)) / t.Length()
	}
	return shares
}

// Tip says what a row is doing at a moment, and from when until when.
func (t *Timeline) Tip(r *Row, at float64) (doing, when string) {
	i := inForce(r.spells, at)
	spell, s := r.spells[i], r.stretchOf(i)
	doing = r.Name + ": " + Name(spell.Duty)
	if spell.Entity != 0 {
		doing += fmt.Sprintf(", entity %d", spell.Entity)
	}
	if spell.Node != "" {
		doing += ", at " + notation.OneLine(t.model.NameOf(spell.Node))
	}
	from, to := phrase.TimeOfDay(t.model, s.From), phrase.TimeOfDay(t.model, s.To)
	switch hasStart, hasEnd := s.From > r.known.From || s.From == 0, s.To < r.known.To; {
	case hasStart && hasEnd:
		return doing, from + " to " + to + " (" + phrase.Duration(s.Length(), t.model.TimeUnit) + ")"
	case hasStart:
		return doing, "from " + from
	case hasEnd:
		return doing, "until " + to
	}
	return doing, "all this time"
}

// Caption says which stretch this is, and what it leaves out.
func (t *Timeline) Caption() string {
	text := fmt.Sprintf("Replication %d, %s from %s.", t.Replication, t.lengthText(), phrase.Clock(t.model, t.From))
	if t.LeftOut > 0 {
		text += " Not shown: " + phrase.Count(t.LeftOut, "more server or unit", "more servers and units") + "."
	}
	return text
}

func (t *Timeline) lengthText() string {
	seconds := t.Length() * t.model.TimeUnit.Seconds()
	for _, unit := range []model.TimeUnit{model.Day, model.Hour, model.Minute} {
		if seconds >= 2*unit.Seconds()*(1-slack) {
			return phrase.Duration(seconds/unit.Seconds(), unit)
		}
	}
	return phrase.Duration(seconds, model.Second)
}
