package form

import (
	"math"
	"slices"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/phrase"
	"sluice/ui/internal/look"
)

// Dial is the slider of a parameter. One drag is one undo step, and it passes
// over the values with which the model could not run.
type Dial struct {
	*look.Slider
	doc       *canvas.Document
	id        string
	low, high float64
	dragged   bool
	errors    int // of the model as the drag began
	step      float64
}

// NewDial returns a slider that [Dial.Follow] gives its parameter.
func NewDial(doc *canvas.Document) *Dial {
	d := &Dial{doc: doc}
	d.Slider = look.NewSlider(d.moved)
	d.OnEnd = d.ended
	return d
}

// Follow shows a parameter. The ends stay where they are until its value nears one.
func (d *Dial) Follow(p model.Parameter) {
	const near = 0.03
	share := (p.Value - d.low) / (d.high - d.low)
	nearEnd := p.Value != 0 && !(share > near && share < 1-near) // 0 gives no scale to start from.
	if !d.dragged && (p.ID != d.id || nearEnd) {
		d.low, d.high = 0, phrase.Rounded(2*math.Abs(p.Value), 2)
		if p.Value == 0 {
			d.high = 10
		} else if p.Value < 0 {
			d.low = -d.high
		}
	}
	d.id = p.ID
	d.SetShare((p.Value - d.low) / (d.high - d.low))
}

func (d *Dial) moved(share float64) {
	m := d.doc.Model()
	at := slices.IndexFunc(m.Parameters, func(p model.Parameter) bool { return p.ID == d.id })
	if at < 0 {
		return
	}
	if !d.dragged {
		d.dragged, d.errors, d.step = true, len(m.Check().Errors()), d.stepFor(m, m.Parameters[at])
	}
	value := phrase.Rounded(math.Round((d.low+share*(d.high-d.low))/d.step)*d.step, 12)
	if value == m.Parameters[at].Value {
		return
	}
	tried := *m
	tried.Parameters = slices.Clone(m.Parameters)
	if tried.Parameters[at].Value = value; len(tried.Check().Errors()) <= d.errors {
		d.doc.EditField("dial "+d.id, "Change "+m.Parameters[at].Name(), func(m *model.Model) { m.Parameters[at].Value = value })
	}
}

func (d *Dial) ended() {
	d.dragged = false
	d.doc.EndField()
	for _, p := range d.doc.Model().Parameters {
		if p.ID == d.id {
			d.Follow(p)
		}
	}
}

// stepFor gives from 20 to 50 round steps, or whole ones to a parameter that is a count.
func (d *Dial) stepFor(m *model.Model, p model.Parameter) float64 {
	rough := (d.high - d.low) / 50
	step := math.Pow(10, math.Floor(math.Log10(rough)))
	for _, times := range []float64{1, 2, 5, 10} {
		if step*times >= rough*(1-1e-9) {
			step *= times
			break
		}
	}
	fields.WalkFormulas(fields.Root(m), func(s *fields.Site) {
		counts := s.Text == p.ID || p.Value > 1 && p.Value == math.Trunc(p.Value) && slices.Contains(s.Mentions(fields.Value), p.ID)
		if counts && s.IsNumber && s.Range().IsWhole() {
			step = max(1, step)
		}
	})
	return step
}
