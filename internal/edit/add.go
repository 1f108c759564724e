package edit

import (
	"cmp"
	"fmt"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/lists"
	"sluice/internal/preset"
)

// usualPlaces is the capacity of a Queue or Bag that has to be given one.
const usualPlaces = 10

// NewNode returns a node with sensible values and no id. One Process keeps up
// with one Arrivals, and is 80% busy.
func NewNode(kind model.Kind, unit model.TimeUnit) model.Node {
	n, minute := model.Node{Kind: kind, Label: kind.Label()}, minuteIn(unit)
	switch kind {
	case model.Arrivals:
		n.Every = &model.Time{Dist: model.Exponential, Mean: 5 * minute}
	case model.Process:
		n.Time = &model.Time{Dist: model.Triangular, Min: 2 * minute, Mode: 4 * minute, Max: 6 * minute}
	case model.Bag:
		n.Time = &model.Time{Dist: model.Exponential, Mean: 30 * minute}
	case model.Path:
		n.Time = &model.Time{Value: 2 * minute}
	default:
	}
	return n
}

// newPreset is NewNode for anything in the palette. Each keeps up with one Arrivals.
func newPreset(p preset.Preset, unit model.TimeUnit) model.Node {
	n, minute := NewNode(p.Kind(), unit), minuteIn(unit)
	n.Label = p.Label()
	p.SetUp(&n)
	switch p {
	case preset.Batch:
		n.Time = &model.Time{Value: 15 * minute}
	case preset.Pack, preset.Unpack:
		n.Time = &model.Time{Value: 2 * minute}
	case preset.Split, preset.Rejoin:
		n.Time = &model.Time{}
	case preset.Conveyor:
		n.Conveyor.Speed /= minute
	default:
	}
	return n
}

func usualPatience(unit model.TimeUnit) *model.Time {
	return &model.Time{Dist: model.Exponential, Mean: 10 * minuteIn(unit)}
}

func minuteIn(unit model.TimeUnit) float64 { return model.Minute.Seconds() / unit.Seconds() }

// AddNode adds a new node at the nearest free spot, selects it and returns its id.
func (d *Draft) AddNode(p preset.Preset, at diagram.Point) string {
	id := d.adopt(newPreset(p, d.TimeUnit), d.freeSpot(p.Kind(), at))
	d.selectNode(id)
	return id
}

// AddOnLink adds a new node in the course of a link, and selects it.
func (d *Draft) AddOnLink(link int, p preset.Preset, at diagram.Point) {
	id := d.adopt(newPreset(p, d.TimeUnit), at)
	d.Splice(link, id)
	d.selectNode(id)
}

func (d *Draft) add(kind model.Kind, label string, at diagram.Point) string {
	n := NewNode(kind, d.TimeUnit)
	n.Label = cmp.Or(label, n.Label)
	return d.adopt(n, at)
}

// adopt gives a new node a name and an id of its own, and a position.
func (d *Draft) adopt(n model.Node, at diagram.Point) string {
	n.Label = d.names().take(n.Label, " ")
	n.ID = d.FreeID(n.Label)
	moveTo(&n, at)
	d.Nodes = append(d.Nodes, n)
	return n.ID
}

// AddNote adds a note, and selects it.
func (d *Draft) AddNote(text string, at diagram.Point) {
	d.Notes = append(d.Notes, model.Note{Text: text, X: at.X, Y: at.Y})
	d.Select = &Selection{Notes: []int{len(d.Notes) - 1}}
}

// AddResource adds a resource of one unit, and selects it.
func (d *Draft) AddResource() {
	label := d.names().take("Resource", " ")
	r := model.Resource{ID: d.FreeID(label), Label: label, Units: model.Capacity{Count: 1}}
	d.Resources = append(d.Resources, r)
	d.Select = &Selection{Resource: r.ID}
}

// AddType adds an entity type beside those there are, and selects it.
func (d *Draft) AddType() {
	d.listDefaultType()
	label := namesOf(d.Types).take(fmt.Sprint("Type ", len(d.Types)+1), " ")
	t := model.Type{ID: d.freeTypeID(fmt.Sprint("type_", len(d.Types)+1)), Label: label}
	d.Types = append(d.Types, t)
	d.Select = &Selection{Type: t.ID}
	d.notice("Added %s. Select an Arrivals to give it a share.", label)
}

// listDefaultType keeps the type that a model with none has.
func (d *Draft) listDefaultType() {
	if len(d.Types) == 0 {
		d.Types = []model.Type{{ID: model.DefaultType, Label: "Type 1"}}
	}
}

func (d *Draft) freeTypeID(id string) string {
	used := names(lists.Set(valueIDs(d.Model)))
	for _, t := range d.Types {
		used[t.ID] = true
	}
	return used.take(id, "_")
}
