package versions

import (
	"context"

	"fyne.io/fyne/v2"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/persist"
	"sluice/ui/internal/background"
	"sluice/ui/internal/look"
	"sluice/ui/internal/modal"
)

// mostLines is more than anyone reads, and keeps the sheet quick for a huge model.
const mostLines = 100

// compare shows how the chosen version differs from the one before it, and from
// the model as it is.
func (s *sheet) compare() {
	versions, now := s.Project.Versions()[s.list.Chosen():], s.Doc.Model()
	var bySaving, byRestoring []string
	s.lane.Start(func(context.Context, background.Loop) (err error) {
		bySaving, byRestoring, err = changes(versions, now)
		return err
	}, func(err error) {
		nothing := "Nothing."
		if len(versions) == 1 {
			nothing = "This is the oldest version kept."
		}
		s.detail.Objects = []fyne.CanvasObject{
			section("What this save changed", bySaving, nothing),
			section("What restoring it changes", byRestoring, "Nothing: the model is the same now."),
		}
		if err != nil {
			s.detail.Objects = []fyne.CanvasObject{look.Label(modal.Sentence(err)).Toned(look.Error).Wrapped()}
		}
		s.detail.Refresh()
		s.scroll.ScrollToTop()
		s.scroll.Refresh()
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

func section(heading string, lines []string, ifNone string) fyne.CanvasObject {
	column := look.Column(3, look.Heading(heading))
	for _, line := range lines[:min(len(lines), mostLines)] {
		column.Objects = append(column.Objects, look.Label(line).Wrapped())
	}
	switch {
	case len(lines) == 0:
		column.Add(look.Label(ifNone).Toned(look.Grey))
	case len(lines) > mostLines:
		column.Add(look.Label("and " + phrase.Count(len(lines)-mostLines, "more change", "more changes")).Toned(look.Grey))
	}
	return column
}
