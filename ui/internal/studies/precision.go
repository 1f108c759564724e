package studies

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/ui/internal/files"
	"sluice/ui/internal/form"
	"sluice/ui/internal/studies/choice"
)

// precisionPage finds how many replications a figure needs. The project keeps
// the answer as the model's number of replications, and their results.
type precisionPage struct {
	*job
	figure *figureField
	within string

	reached *precise // nil before the first run
}

// precise is a run that went on until a figure was precise.
type precise struct {
	model  *model.Model
	figure choice.Figure
	result *result.Result
}

func newPrecision(p *Panel) *precisionPage {
	return &precisionPage{job: p.newJob(), within: "2%", figure: &figureField{panel: p, chosen: choice.TimeInSystem, among: choice.FiguresOf}}
}

// read takes a percentage as a share of the figure or, if that is a share itself, as points.
func (p *precisionPage) read() (study.Precision, error) {
	amount := p.figure.chosen.Notation(p.model())
	wanted := study.Precision{Figure: string(p.figure.chosen)}
	if wanted.Relative = amount.Quantity != result.Share && strings.Contains(p.within, "%"); wanted.Relative {
		amount.Quantity = result.Share
	}
	var err error
	if wanted.HalfWidth, err = amount.Read(p.within); err == nil && wanted.HalfWidth <= 0 {
		err = errors.New("it must be above 0")
	}
	return wanted, err
}

func (p *precisionPage) question(f *form.Form) []object {
	m, figure := p.model(), p.figure.chosen
	remark := "A percentage, or an amount."
	if now, ok := p.present(figure); ok {
		remark += " It is now " + phrase.Figure(notation.For(m).Figure(figure.Path()), now, m.TimeUnit) + "."
	}
	_, err := p.read()
	return []object{headed("Run until", nil, p.figure.in(f, "precise"),
		column(1, labelled("is known to within ±", 112, p.draft(f, "within", &p.within, "2%")), cmp.Or(form.Fault(err), hint(remark))))}
}

func (p *precisionPage) task() task {
	m, figure := p.model(), p.figure.chosen
	wanted, err := p.read()
	if err != nil {
		err = errors.New("mend the precision")
	}
	return p.offer(task{label: "Run until precise", err: err, start: func() {
		launch(p.job, func(ctx context.Context, o study.Options) (*result.Result, error) {
			return study.RunUntil(ctx, m, wanted, o)
		},
			func(r *result.Result) {
				p.reached = &precise{m, figure, r}
				p.answers.edition++
			})
	}})
}

func (p *precisionPage) answer() answer {
	a := answer{view: precisionView, job: p.job, intro: intro(
		"How many replications are enough?",
		"Each ± says how far chance may have moved a figure. More replications narrow it: four times as many halve it.",
		"Choose the figure that your decision rests on, and Sluice runs until its ± is as narrow as you ask.")}
	r := p.reached
	if r == nil {
		return a
	}
	set := map[string]json.RawMessage{"run.replications": notation.JSON(float64(r.result.Replications))}
	a.finding = &finding{Study: files.Study{Section: r.section}, stale: !alike(r.model, p.model(), set), partial: p.stopped}
	count := phrase.Count(r.result.Replications, "replication", "replications")
	a.advice = p.advise("Use "+count, "The model runs "+count+".", set)
	if take := a.advice.take; take != nil && !a.finding.stale {
		a.advice.take = func() {
			take()
			p.window.Runs.Load(p.model(), r.result, nil) // They need not run again.
		}
	}
	return a
}

func (p *precise) section() charts.Section {
	m, r := p.model, p.result
	figure, _ := r.Find(string(p.figure))
	named := notation.For(m).Figure(p.figure.Path())
	lead := fmt.Sprintf("%s: %s after %s.", named.Name,
		phrase.Figure(named, figure, m.TimeUnit), phrase.Count(r.Replications, "replication", "replications"))
	warnings := charts.Warnings(m, r)
	return charts.Section{Lead: lead, Findings: len(warnings), Notes: append(warnings,
		"Use that many, and the project keeps them: every figure, study and report of the model then rests on them.")}
}
