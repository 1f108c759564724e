package files

import (
	"context"

	"fyne.io/fyne/v2"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/persist"
	"sluice/ui/internal/background"
	"sluice/ui/internal/look"
)

// mostChanges is more than anyone reads, and keeps the dialog quick for a huge model.
const mostChanges = 100

// compare shows how the chosen version differs from the one before it, and from
// the model as it is.
func (d *versionsDialog) compare() {
	versions, now := d.Project.Versions()[d.list.Chosen():], d.doc.Model()
	var bySaving, byRestoring []string
	d.worker.Start(func(context.Context, background.Loop) (err error) {
		bySaving, byRestoring, err = changes(versions, now)
		return err
	}, func(err error) {
		nothing := "Nothing."
		if len(versions) == 1 {
			nothing = "This is the oldest version kept."
		}
		d.detail.Objects = []fyne.CanvasObject{
			changeList("What this save changed", bySaving, nothing),
			changeList("What restoring it changes", byRestoring, "Nothing: the model is the same now."),
		}
		if err != nil {
			d.detail.Objects = []fyne.CanvasObject{look.Label(look.ErrorText(err)).Toned(look.Error).Wrapped()}
		}
		d.detail.Refresh()
		d.scroll.ScrollToTop()
		d.scroll.Refresh()
	})
}

// changes describes the first of some versions.
func changes(versions []persist.Version, now *model.Model) (bySaving, byRestoring []string, err error) {
	m, err := asShown(versions[0])
	if err != nil {
		return nil, nil, err
	}
	before := m
	if len(versions) > 1 {
		if before, err = asShown(versions[1]); err != nil {
			return nil, nil, err
		}
	}
	return persist.Changes(before, m), persist.Changes(now, m), nil
}

// asShown places any nodes that have no position, or they would count as moved.
func asShown(v persist.Version) (*model.Model, error) {
	m, err := v.Model()
	if err != nil {
		return nil, err
	}
	return canvas.NewDocument(m).Model(), nil
}

func changeList(heading string, lines []string, ifNone string) fyne.CanvasObject {
	column := look.Column(3, look.Heading(heading))
	for _, line := range lines[:min(len(lines), mostChanges)] {
		column.Objects = append(column.Objects, look.Label(line).Wrapped())
	}
	switch {
	case len(lines) == 0:
		column.Add(look.Label(ifNone).Toned(look.Grey))
	case len(lines) > mostChanges:
		column.Add(look.Label("and " + phrase.Count(len(lines)-mostChanges, "more change", "more changes")).Toned(look.Grey))
	}
	return column
}
