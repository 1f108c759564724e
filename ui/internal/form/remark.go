package form

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/internal/phrase"
	"sluice/internal/words"
	"sluice/ui/internal/look"
)

// Remarked sets under some controls, at their full width, what their entries
// have to say: what a text was read as, why it could not be, or a question.
func Remarked(controls fyne.CanvasObject) *fyne.Container {
	return look.Column(4, append([]fyne.CanvasObject{controls}, remarks(controls)...)...)
}

// remarks also outlines each entry whose text cannot be read.
func remarks(o fyne.CanvasObject) []fyne.CanvasObject {
	var found []fyne.CanvasObject
	switch o := o.(type) {
	case *Entry:
		if remark := o.remark(); remark != nil {
			found = append(found, remark)
		}
	case *fyne.Container:
		for i, child := range o.Objects {
			found = append(found, remarks(child)...)
			if e, ok := child.(*Entry); ok && (e.isFaulty() || e.err != nil && e.aid.fault == nil && e.aid.offers == nil) {
				o.Objects[i] = container.NewStack(e, look.NewBox(nil, look.Error, look.Radius))
			}
		}
	}
	return found
}

func (e *Entry) remark() fyne.CanvasObject {
	if ambiguous, ok := errors.AsType[*phrase.Ambiguous](e.err); ok {
		return e.question(ambiguous)
	}
	if remark := e.formulaRemark(); remark != nil {
		return remark
	}
	switch {
	case e.err != nil:
		return Fault(e.err)
	case e.typing && !e.pending && !e.spec.Prose && !e.MultiLine && e.spec.Value != "" && !strings.HasPrefix(e.spec.Value, strings.TrimSpace(e.Text)):
		return look.Muted("Read as " + e.spec.Value).Toned(look.Accent).Wrapped()
	}
	return nil
}

func (e *Entry) question(a *phrase.Ambiguous) fyne.CanvasObject {
	answers := look.Row(6)
	for i, reading := range a.Readings {
		text := strconv.FormatFloat(reading, 'g', 12, 64)
		answers.Add(e.form.Button(fmt.Sprint(e.key, "/reading/", i), look.Outlined, text, func() { e.enter(text) }))
	}
	return look.Notice(look.Warning, look.Column(4, look.Label("Which does "+a.Text+" mean?").Wrapped(), answers))
}

// Fault shows an error as a sentence. It is nil if the error is.
func Fault(err error) fyne.CanvasObject {
	if err == nil {
		return nil
	}
	const longest = 240 // An error may quote all that was pasted.
	return look.Muted(fmt.Sprintf("%.*s", longest, words.Capitalised(err.Error()))).Toned(look.Error).Wrapped()
}
