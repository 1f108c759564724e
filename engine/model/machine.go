package model

import (
	"encoding/json"
	"math"
	"strconv"
)

// Breakdowns makes a Process alternate between working and being repaired. It
// is one cause of that, or a List of them. Read either with [Breakdowns.Causes].
type Breakdowns struct {
	Label       string `json:"label,omitempty" is:"looks" since:"2"`
	Up          Time   `json:"up" is:"required untyped" unit:"time" label:"Time to failure"`
	Repair      Time   `json:"repair" is:"required untyped" unit:"time" label:"Repair time"`
	Clock       Clock  `json:"clock,omitempty" since:"2 services" label:"Counted in"`
	Each        bool   `json:"each,omitempty" since:"2" label:"Each fails alone" help:"Every place has its own clock, and the others work on"`
	FinishFirst bool   `json:"finish_first,omitempty" since:"2" label:"Finish the work first" help:"As for maintenance: nobody new starts, and it begins once the work in hand has ended"`
	Needs       []Need `json:"needs,omitempty" since:"2" is:"untyped" label:"Repaired by" help:"The repair waits for these"`

	List []Breakdowns `json:"list,omitempty" is:"inline" since:"2"`
}

func (b *Breakdowns) uses(field string) bool { return (field == "list") == (b.List != nil) }

// Causes lists the causes of stopping, of which nil has none. It is read-only.
func (b *Breakdowns) Causes() []Breakdowns {
	switch {
	case b == nil:
		return nil
	case b.List != nil:
		return b.List
	}
	return []Breakdowns{*b}
}

// stepsTo lets a path name the first cause with or without its position, so that
// a scenario still holds when a second cause is added or removed.
func (b *Breakdowns) stepsTo(steps []string) []string {
	_, err := strconv.Atoi(steps[0])
	switch isList := b != nil && b.List != nil; {
	case isList && err != nil:
		return append([]string{"0"}, steps...)
	case !isList && steps[0] == "0":
		return steps[1:]
	}
	return steps
}

// MarshalJSON writes one cause as an object, and a List as a list.
func (b Breakdowns) MarshalJSON() ([]byte, error) {
	if b.List != nil {
		return json.Marshal(b.List)
	}
	type plain Breakdowns
	return json.Marshal(plain(b))
}

// Changeover is the time that a place of a Process takes to go from one sort of
// work to another. It has either a Time or a Table.
type Changeover struct {
	Time  *Time                      `json:"time,omitempty" unit:"time" label:"Changeover time" short:"changeover"`
	Table map[string]map[string]Time `json:"table,omitzero" unit:"time" refers:"type" label:"From type to type" help:"A pair that is left out takes no time"`
	By    Formula                    `json:"by,omitempty" reads:"entity" label:"When this changes" help:"Left out, it is the type"`
	Avoid bool                       `json:"avoid,omitempty" label:"Avoid changeovers" help:"Take first whoever in line needs none"`
}

// Conveyor makes a Queue a belt, on which entities ride one behind another.
type Conveyor struct {
	Length      float64 `json:"length" is:"required" unit:"number" range:"above 0" help:"In any unit of distance"`
	Speed       float64 `json:"speed" is:"required" unit:"speed" range:"above 0" help:"That unit of distance per time unit"`
	Spacing     float64 `json:"spacing" is:"required" unit:"number" range:"above 0" help:"The length that each entity takes up"`
	Accumulates *bool   `json:"accumulates,omitempty" help:"Entities bunch up behind one that cannot leave. Otherwise the whole belt stops."`

	Formulas Formulas `json:"-"`
}

// Holds is how many entities fit on the belt.
func (c *Conveyor) Holds() int {
	fit := math.Floor(c.Length/c.Spacing + resolution/2)
	if !(fit > 0) {
		return 0
	}
	return int(min(fit, MaxCount))
}

// Stops reports whether the whole belt stands still while the first on it cannot leave.
func (c *Conveyor) Stops() bool { return c.Accumulates != nil && !*c.Accumulates }
