package studies

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/internal/phrase"
	"sluice/internal/words"
	"sluice/ui/internal/look"
)

// footer is the main button, or the progress of its work, under the question.
type footer struct {
	task           task
	content, whole *fyne.Container
	remark, count  *look.Text
	button         *look.Button
	bar            *look.Bar
	progress       object
}

func newFooter() *footer {
	f := &footer{remark: look.Muted("").Wrapped(), count: look.Muted("").Truncated(), bar: look.NewBar(look.Accent)}
	f.button = look.Primary("", func() {
		if f.task.start != nil && f.task.err == nil { // Taking the focus may have applied some text.
			f.task.start()
		}
	})
	f.progress = look.Row(8, look.Stretch(1, look.Column(2, f.count, f.bar)), look.Outlined("Stop", func() { f.task.worker.Stop() }))
	f.content = look.Column(0, look.Divider(), look.Pad(8, margin, look.Column(6, f.remark, container.NewStack(f.button, f.progress))))
	return f
}

func (f *footer) under(question object) object {
	f.whole = look.Footed(f.content, question)
	return f.whole
}

func (f *footer) show(t task) {
	f.task = t
	if look.SetShown(f.content, t.job != nil); t.job != nil {
		f.remark.Text, f.remark.Tone = t.size, look.Grey
		if t.err != nil {
			f.remark.Text, f.remark.Tone = words.Capitalised(t.err.Error())+".", look.Error
		}
		f.remark.Refresh()
		look.SetShown(f.remark, f.remark.Text != "")
		f.button.SetText(t.label)
		f.button.SetEnabled(t.err == nil)
		f.count.SetText(phrase.Number(float64(t.progress.Done)) + " of " + phrase.Count(t.progress.Total, "run", "runs"))
		if t.progress.Total == 0 {
			f.count.SetText(phrase.Percent(t.progress.Fraction))
		}
		f.bar.SetShare(t.progress.Fraction)
		look.SetShown(f.button, !t.slow)
		look.SetShown(f.progress, t.slow)
	}
	look.Refit(f.whole)
}
