package form

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"sluice/internal/phrase"
	"sluice/internal/words"
	"sluice/ui/internal/form/scope"
	"sluice/ui/internal/look"
)

const offersKey = "/offers"

// formulaRemark is nil if a formula box has nothing to say.
func (e *Entry) formulaRemark() fyne.CanvasObject {
	if e.aid.offers != nil {
		return e.offerList()
	}
	lines := look.Column(3)
	if c := e.aid.cursor; c.Call.IsCall {
		lines.Add(usage(c))
		lines.Add(look.Muted(c.Call.Help).Wrapped())
	}
	switch fault := e.aid.fault; {
	case e.isFaulty():
		lines.Add(Fault(errors.New(fault.Message)))
		if mend := e.spec.Formula.Mend; mend != nil && mend(fault) != nil {
			lines.Add(mend(fault))
		}
	case fault != nil && !e.aid.cursor.Call.IsCall:
		lines.Add(look.Muted(words.Capitalised(fault.Message)).Wrapped())
	case fault == nil && e.err == nil && !e.pending && e.spec.Formula != nil && e.spec.Formula.Gives != "":
		lines.Add(look.Muted(e.spec.Formula.Gives).Wrapped())
	}
	if len(lines.Objects) == 0 {
		return nil
	}
	return lines
}

// isFaulty is false of a formula that is only unfinished, while it is being typed.
func (e *Entry) isFaulty() bool {
	fault := e.aid.fault
	return fault != nil && e.aid.offers == nil && (fault.From < len(fault.Text) || !e.focused || !e.pending && e.err == nil)
}

// usage stresses the value that the cursor is in.
func usage(c scope.Cursor) fyne.CanvasObject {
	text, param := c.Call.Usage(), c.Param()
	stressed := look.Caption(param.In(text)).Toned(look.Accent)
	stressed.Bold = true
	return look.Row(0, look.Caption(text[:param.From]), stressed, look.Stretch(1, look.Caption(text[param.To:]).Truncated()))
}

func (e *Entry) offerList() fyne.CanvasObject {
	const most = 6
	offers, first := e.aid.offers, max(0, e.aid.chosen-most+1)
	rows := look.Column(0)
	for i := first; i < min(len(offers), first+most); i++ {
		rows.Add(e.offerRow(i))
	}
	if more := len(offers) - first - most; more > 0 {
		rows.Add(look.Pad(2, 6, look.Muted("and "+phrase.Count(more, "more", "more"))))
	}
	rows.Add(look.Divider())
	rows.Add(look.Pad(3, 6, look.Muted(words.Capitalised(offers[e.aid.chosen].About)).Wrapped()))
	list := Keep(e.form, e.key+offersKey, func() *fyne.Container { return look.Column(0) })
	list.Objects = []fyne.CanvasObject{look.Card(look.Pad(2, 2, rows))}
	list.Resize(fyne.Size{}) // so that it lays out its new content
	return list
}

func (e *Entry) offerRow(i int) fyne.CanvasObject {
	offer := e.aid.offers[i]
	label := look.Muted(offer.Label).Truncated()
	label.Align = fyne.TextAlignTrailing
	words := look.Row(6, look.Stretch(2, look.Label(cmp.Or(offer.Usage, offer.Text)).Truncated()))
	if offer.Label != "" && !strings.Contains(offer.Text, ".") { // A figure's path needs the whole row.
		words.Add(look.Stretch(1.5, label))
	}
	row := Keep(e.form, fmt.Sprint(e.key, offersKey, "/", i), func() *offerRow {
		row := &offerRow{entry: e}
		row.ExtendBaseWidget(row)
		return row
	})
	row.offer, row.cursor, row.content, row.chosen = offer, e.aid.cursor, look.Pad(2, 4, words), i == e.aid.chosen
	return row
}

// An offerRow takes a click without ending the typing in its entry, though the
// press takes the keyboard from that.
type offerRow struct {
	widget.BaseWidget
	entry   *Entry
	offer   scope.Offer
	cursor  scope.Cursor
	content fyne.CanvasObject
	chosen  bool
}

func (r *offerRow) MouseDown(*desktop.MouseEvent)  { r.entry.picking = true }
func (r *offerRow) MouseUp(*desktop.MouseEvent)    {}
func (r *offerRow) MouseIn(*desktop.MouseEvent)    {}
func (r *offerRow) MouseMoved(*desktop.MouseEvent) {}

func (r *offerRow) MouseOut() {
	if r.entry.picking {
		r.entry.picking = false
		r.entry.FocusLost()
	}
}

func (r *offerRow) Tapped(*fyne.PointEvent) {
	r.entry.complete(r.offer, r.cursor)
	r.entry.picking = false
}

func (r *offerRow) CreateRenderer() fyne.WidgetRenderer {
	tint := look.NewBox(look.Accent.Faded(0.14), nil, look.Radius)
	return look.Render(r, func() fyne.Size { return r.content.MinSize() }, func(size fyne.Size) []fyne.CanvasObject {
		look.SetShown(tint, r.chosen)
		return []fyne.CanvasObject{look.Place(tint, 0, 0, size.Width, size.Height), look.Place(r.content, 0, 0, size.Width, size.Height)}
	})
}
