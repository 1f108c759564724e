// Package palette holds the colours of the window, the diagram, the charts and
// the report, so that each state has one colour everywhere.
//
// The state colours come from Okabe and Ito's set, which people with any common
// colour blindness can tell apart.
package palette

import (
	"fmt"
	"image/color"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
)

// Palette is the set of colours for one theme.
type Palette struct {
	IsDark bool

	Surface, Canvas, Field, Line, Border, Link color.NRGBA // from the background up
	Text, Muted, Accent, OnAccent              color.NRGBA
	Error, Warning, Good                       color.NRGBA

	Busy, Blocked, Waiting, Reserved, Holding, Down, Idle color.NRGBA
	Changing, Cleaning, Unrepaired, Carrying              color.NRGBA
}

// The two themes. They are read-only.
var (
	Light = &Palette{
		Surface: rgb(0xffffff), Canvas: rgb(0xf5f6f8), Field: rgb(0xf5f6f8),
		Line: rgb(0xe1e4e9), Border: rgb(0xc9ced8), Link: rgb(0x8690a6),
		Text: rgb(0x1a2130), Muted: rgb(0x646e85), Accent: rgb(0x2563eb), OnAccent: rgb(0xffffff),
		Error: rgb(0xc62828), Warning: rgb(0xa86400), Good: rgb(0x0f9960),
		Busy: rgb(0x0072b2), Blocked: rgb(0xd55e00), Waiting: rgb(0xe69f00), Reserved: rgb(0x56b4e9),
		Holding: rgb(0xcc79a7), Down: rgb(0x3d4454), Idle: rgb(0xe3e6eb),
		Changing: rgb(0x009e73), Cleaning: rgb(0xf0e442), Unrepaired: rgb(0x9c2963), Carrying: rgb(0x5b3fb5),
	}
	Dark = &Palette{
		IsDark:  true,
		Surface: rgb(0x1c2029), Canvas: rgb(0x14171e), Field: rgb(0x262b36),
		Line: rgb(0x303644), Border: rgb(0x464e60), Link: rgb(0x7d879c),
		Text: rgb(0xe8ebf1), Muted: rgb(0x9aa3b6), Accent: rgb(0x4d86f7), OnAccent: rgb(0xffffff),
		Error: rgb(0xf97066), Warning: rgb(0xf0b040), Good: rgb(0x32c787),
		Busy: rgb(0x1f8acb), Blocked: rgb(0xe06c12), Waiting: rgb(0xe69f00), Reserved: rgb(0x8fd0f5),
		Holding: rgb(0xcc79a7), Down: rgb(0xb4bbc9), Idle: rgb(0x353b49),
		Changing: rgb(0x14b386), Cleaning: rgb(0xf0e442), Unrepaired: rgb(0xc2407f), Carrying: rgb(0x9a85f0),
	}
)

// Share is the colour of one of the shares of place-time.
func (p *Palette) Share(m result.Measure) color.NRGBA {
	switch m {
	case result.Utilization:
		return p.Busy
	case result.Blocked:
		return p.Blocked
	case result.Reserved:
		return p.Reserved
	case result.AwaitingResource:
		return p.Waiting
	case result.Holding:
		return p.Holding
	case result.Down:
		return p.Down
	case result.Changeover:
		return p.Changing
	case result.Cleanup:
		return p.Cleaning
	case result.AwaitingRepair:
		return p.Unrepaired
	case result.Travelling:
		return p.Reserved
	}
	return p.Idle
}

// Duty is the colour of what a place or a unit is doing: that of the share which counts it.
func (p *Palette) Duty(d result.Duty) color.NRGBA {
	switch d {
	case result.DutyCarrying:
		return p.Carrying
	case result.DutyOffShift:
		return p.Border
	}
	return p.Share(sharesOfDuties[d])
}

var sharesOfDuties = map[result.Duty]result.Measure{
	result.DutyWorking: result.Utilization, result.DutyBlocked: result.Blocked, result.DutyAwaiting: result.AwaitingResource,
	result.DutyChanging: result.Changeover, result.DutyCleaning: result.Cleanup, result.DutyBroken: result.Down,
	result.DutyUnrepaired: result.AwaitingRepair, result.DutyTravelling: result.Travelling,
}

// Stoppages is how many causes of stopping have a colour of their own.
const Stoppages = 5

// Stoppage is the colour of the i-th cause of stopping.
func (p *Palette) Stoppage(i int) color.NRGBA {
	return [Stoppages]color.NRGBA{p.Down, rgb(0x96694a), rgb(0x7a8499), p.Carrying, rgb(0x8a8f2a)}[i%Stoppages]
}

// Shares lists every share of place-time, in the order in which a bar stacks them. It is read-only.
var Shares = func() (shares []result.Measure) {
	for _, m := range figure.Measures {
		if m.PlaceTime {
			shares = append(shares, result.Measure(m.Key))
		}
	}
	return shares
}()

var kinds = map[model.Kind]color.NRGBA{
	model.Arrivals: rgb(0x0e9384), model.Entry: rgb(0x3d7bfa), model.Queue: rgb(0xd98a00),
	model.Process: rgb(0x5b4bdb), model.Bag: rgb(0xc23d8b), model.Path: rgb(0x667085), model.Exit: rgb(0x3f4b62),
}

// Kind is the colour behind the icon of a kind of node, in either theme.
func Kind(k model.Kind) color.NRGBA { return kinds[k] }

var series = []color.NRGBA{
	rgb(0x0e9384), rgb(0xcc5fa0), rgb(0x3d7bfa), rgb(0xc9a400), rgb(0x7c5ce0), rgb(0x56b4e9), rgb(0x96694a), rgb(0x7a8499),
}

// Series is the colour of the i-th of several lines, types or scenarios.
func Series(i int) color.NRGBA { return series[i%len(series)] }

// Type is the colour of an entity type: its own "#rrggbb", or else one by its
// position in the model.
func Type(m *model.Model, id string) color.NRGBA {
	for i, t := range m.Types {
		if t.ID != id {
			continue
		}
		var value uint32
		if _, err := fmt.Sscanf(t.Color, "#%06x", &value); err == nil && len(t.Color) == len("#rrggbb") {
			return rgb(value)
		}
		return Series(i)
	}
	return Series(0)
}

// Hex writes a colour as "#rrggbb".
func Hex(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// Fade returns the colour with an opacity from 0 to 1.
func Fade(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A) * opacity)
	return c
}

func rgb(v uint32) color.NRGBA {
	return color.NRGBA{R: uint8(v >> 16), G: uint8(v >> 8), B: uint8(v), A: 0xff}
}
