package inspector

import (
	"strings"

	"fyne.io/fyne/v2"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/formula"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

type object = fyne.CanvasObject

// A page is one description of the panel, for one state of the document.
type page struct {
	panel *Panel
	doc   *canvas.Document
	form  *form.Form
	model *model.Model
	graph *model.Graph
	names *formula.Names // gathered when first needed

	problems   model.Problems          // for the top of the page
	offers     []offer                 // the values shown that a scenario could change
	variants   map[string]*model.Model // the scenarios' models, made when first needed
	timetables []timetable             // the schedules shown
}

// A body is the content of a page: what is always shown, then what folds away.
type body struct {
	icon     object
	title    object
	subtitle string
	sections []object
	folds    []object
}

const (
	margin     = 14
	sectionGap = 16
	fieldGap   = 9
)

func (p *page) describe(s canvas.Selection) object {
	var b body
	switch {
	case s.Group != "":
		b = p.groupBody(s.Group)
	case len(s.Nodes) > 0:
		b = nodesBody(p.nodes(s.Nodes))
	case len(s.Links) > 0:
		b = linksBody(p.links(s.Links))
	case len(s.Notes) > 0:
		b = notesBody(p.notes(s.Notes))
	case s.Type != "" && len(p.model.Types) > 0: // The one type of a model that lists none has no settings.
		b = typeBody(p.entityType(s.Type))
	case s.Resource != "":
		b = resourceBody(p.resource(s.Resource))
	case s.Value != "":
		b = p.valueBody(s.Value)
	case s.Score != "":
		b = p.scoreBody(s.Score)
	default:
		b = modelBody(p.whole())
	}
	top := append([]object{p.header(b), p.problemList("problem ", p.problems), p.trialCard(), p.selectionHint()}, b.sections...)
	return column(0, append([]object{look.Pad(margin, margin, column(sectionGap, top...))}, b.folds...)...)
}

func (p *page) header(b body) object {
	under := look.Row(4, look.Stretch(1, look.Muted(b.subtitle).Truncated()))
	if len(p.offers) > 0 {
		under.Add(p.form.Link("what-if", "What if…", p.beginTrial).WithTip("Try another value in a scenario, and keep the model as it is"))
	}
	return column(2, row(fieldGap, b.icon, look.Stretch(1, b.title)), under)
}

func (p *page) unit() model.TimeUnit { return p.model.TimeUnit }

// title names a setting of what is selected, for the top of a dialog.
func (p *page) title(setting string) string {
	s := p.doc.Selection()
	if len(s.Nodes) > 1 {
		return setting
	}
	return p.model.NameOf(strings.Join(s.Nodes, "")+s.Resource+s.Value) + ": " + midSentence(setting)
}

// lasting is a length of time, given in seconds, in the model's unit.
func (p *page) lasting(seconds float64) float64 { return seconds / p.unit().Seconds() }

const (
	hour = 3600
	day  = 24 * hour
	week = 7 * day
)

// jump is a row that selects something else.
func (p *page) jump(key string, content object, to canvas.Selection) object {
	return p.form.Tile(key, look.Pad(3, 0, content), func() { p.doc.Select(to) })
}

// deleter is the button that deletes what is selected.
func (p *page) deleter(text string) object {
	return look.Row(0, p.form.Button("delete", look.Outlined, text, p.doc.Delete))
}
