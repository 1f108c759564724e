package timeline

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"git.sr.ht/~sbinet/gg"

	"sluice/engine/result"
	"sluice/internal/label"
	"sluice/internal/palette"
	"sluice/internal/typeface"
)

const (
	margin     = 14.0
	lineHeight = 18.0 // of the clock above the rows, and of each line of the legend beneath them
	lowestRow  = 15.0
	tallestRow = 26.0
	swatch     = 10.0
	tickPitch  = 80
)

var style = typeface.Style{Size: 11}

// Sheet is a timeline laid out in a room. Its rows scroll between the clock and the legend.
type Sheet struct {
	*Timeline
	Left, Right, Top, Bottom float64 // of the room for the bars

	width, height, rowHeight float64
	keys                     []key
}

// key is an entry of the legend, from its top left.
type key struct {
	duty result.Duty
	x, y float64
}

// Sheet lays the timeline out.
func (t *Timeline) Sheet(width, height float64) *Sheet {
	s := &Sheet{Timeline: t, Right: width - margin, Top: lineHeight, width: width, height: height}
	for _, r := range t.Rows {
		s.Left = max(s.Left, typeface.Width(r.Name, style))
	}
	s.Left = math.Ceil(margin + min(s.Left, width/4) + 8)
	next := key{x: margin}
	for _, next.duty = range t.Legend {
		length := swatch + 5 + typeface.Width(Name(next.duty), style)
		if next.x > margin && next.x+length > s.Right {
			next.x, next.y = margin, next.y+lineHeight
		}
		s.keys = append(s.keys, next)
		next.x += length + margin
	}
	room := height - s.Top - next.y - lineHeight - 8
	s.rowHeight = math.Floor(max(lowestRow, min(tallestRow, room/float64(max(1, len(t.Rows))))))
	s.Bottom = s.Top + max(0, min(room, s.rowsHeight()))
	return s
}

func (s *Sheet) rowsHeight() float64 { return float64(len(s.Rows)) * s.rowHeight }

// Hidden is the height of the rows that there is no room for.
func (s *Sheet) Hidden() float64 { return s.rowsHeight() - (s.Bottom - s.Top) }

// X is where a moment is.
func (s *Sheet) X(at float64) float64 { return s.Left + s.Share(at)*(s.Right-s.Left) }

// Find gives the moment at a point, and the row if it is on one.
func (s *Sheet) Find(x, y, scrolled float64) (row *Row, at float64, found bool) {
	if x < s.Left || x > s.Right || y >= s.Bottom || s.Right <= s.Left {
		return nil, 0, false
	}
	if i := int((y + scrolled - s.Top) / s.rowHeight); y >= s.Top && i >= 0 && i < len(s.Rows) {
		row = &s.Rows[i]
	}
	return row, s.At((x - s.Left) / (s.Right - s.Left)), true
}

// Paint draws the sheet with its rows scrolled so far, and scale pixels to each unit.
func (s *Sheet) Paint(p *palette.Palette, scrolled, scale float64) *image.RGBA {
	b := brush{image.NewRGBA(image.Rect(0, 0, int(math.Ceil(s.width*scale)), int(math.Ceil(s.height*scale)))), nil, scale}
	b.pen = gg.NewContextForRGBA(b.image)
	b.fill(0, 0, s.width, s.height, p.Surface)
	if s.Right <= s.Left {
		return b.image
	}
	s.paintRows(b, p, scrolled)
	b.fill(0, 0, s.width, s.Top, p.Surface)
	b.fill(0, s.Bottom, s.width, s.height, p.Surface)
	for _, tick := range s.Ticks(int(s.Right-s.Left) / tickPitch) {
		x := s.Left + tick.Share*(s.Right-s.Left)
		b.fill(x, 3, x+1, s.Top, p.Border)
		if x+4+typeface.Width(tick.Text, style) <= s.width {
			b.write(tick.Text, x+4, s.Top/2, p.Muted)
		}
	}
	for _, k := range s.keys {
		y := s.Bottom + 4 + k.y + lineHeight/2
		half := thickness(k.duty, swatch) / 2
		b.fill(k.x, y-half, k.x+swatch, y+half, p.Duty(k.duty))
		b.write(Name(k.duty), k.x+swatch+5, y, p.Muted)
	}
	return b.image
}

func (s *Sheet) paintRows(b brush, p *palette.Palette, scrolled float64) {
	names := make([]string, len(s.Rows))
	for i, r := range s.Rows {
		names[i] = r.Name
	}
	names = label.FitAll(names, style, s.Left-margin-7)
	for i := range s.Rows {
		r, top := &s.Rows[i], s.Top+float64(i)*s.rowHeight-scrolled
		if top+s.rowHeight <= s.Top || top >= s.Bottom {
			continue
		}
		if r.First && i > 0 {
			b.fill(margin, top, s.Right, top+1, p.Line)
		}
		middle := top + (s.rowHeight+1)/2
		b.write(names[i], margin, middle, p.Text)
		for _, bar := range s.Bars(r, int(s.Right-s.Left)) {
			half := thickness(bar.Duty, s.rowHeight-5) / 2
			b.fill(s.Left+float64(bar.Left), middle-half, s.Left+float64(bar.Right), middle+half, p.Duty(bar.Duty))
		}
	}
}

// thickness makes time off shift a mere line, which is not taken for idleness.
func thickness(d result.Duty, usual float64) float64 {
	if d == result.DutyOffShift {
		return 2
	}
	return usual
}

type brush struct {
	image *image.RGBA
	pen   *gg.Context
	scale float64
}

func (b brush) fill(left, top, right, bottom float64, c color.NRGBA) {
	pixel := func(v float64) int { return int(math.Round(v * b.scale)) }
	draw.Draw(b.image, image.Rect(pixel(left), pixel(top), pixel(right), pixel(bottom)), image.NewUniform(c), image.Point{}, draw.Src)
}

// write centres a text's capitals on a height.
func (b brush) write(text string, x, middle float64, c color.NRGBA) {
	typeface.Outline(b.pen, text, typeface.Style{Size: style.Size * b.scale}, x*b.scale, math.Round((middle+0.36*style.Size)*b.scale))
	b.pen.SetColor(c)
	b.pen.Fill()
}
