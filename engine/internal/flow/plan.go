package flow

import (
	"fmt"
	"sync"

	"sluice/engine/internal/outcome"
	"sluice/engine/internal/random"
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/internal/figure"
	"sluice/internal/formula"
)

// The limits of a run.
const (
	// MaxPresent is the most entities that may be in the model at once.
	MaxPresent = 1_000_000
	// MaxValues is the most values in a result: figures times replications.
	MaxValues = 60_000_000
	// MaxByType is the most nodes times types for which each node has figures by type.
	MaxByType = 20_000
)

// Plan is a valid model, compiled.
type Plan struct {
	Model    *model.Model
	Warnings model.Problems
	Owners   *outcome.Owners
	Slots    []figure.Path // what each of an Outcome's Values is
	Charting Charting

	warmup, horizon kernel.Time // horizon is Never without a length
	drains, costed  bool
	types           []model.Type
	urgency         []int16 // by type: how many types have a lower priority number
	nodes           []nodePlan
	links           []linkPlan
	lastSource      int       // the position of the last Arrivals
	builders        []builder // of the features that the model uses

	byType       bool // nodes have figures for each type
	setsPriority bool // an entity's priority may differ from its type's
	formulas     formulaPlan
	scores       []formula.Func[[]float64]

	leftovers sync.Pool
}

// conduct is what an entity does on entering a node.
type conduct uint8

const (
	passes conduct = iota // it is ready at once
	stays                 // it begins a timed stay
	exits
)

type nodePlan struct {
	*model.Node
	index   int
	owner   outcome.Owner
	key     random.Key
	conduct conduct
	opening size

	station      bool // it has shares of place-time
	exclusive    bool
	passing      bool // not forward exclusive
	selective    bool // entities differ in the links that they accept
	routing      routing
	perPlace     bool // the shortest rule divides by the places on shift
	pull         pull
	lifo         bool
	urgent       bool // the line is ordered by its entities' types' priorities
	ranked       bool // it has a ranker
	sifted       bool // it has a sifter
	fickle       bool // an entity in line may come to accept a link, or cease to
	jumps        bool // a link may favour one from anywhere in its line
	drawsOnFiles bool // its sets are the fronts of its senders' lines
	isRead       bool // a formula asks how many it holds
	pushes       bool // some in its line may be able to move with no change downstream

	out, feeders []int // ordinary links, in link order; a feeder is a chain's first link
	overflow     int   // a link, or none
	tables       []random.Choice
	reservable   bool // a Path leads to it

	stay   timePlan
	source *sourcePlan
}

func (p *nodePlan) isPath() bool { return p.Kind == model.Path }

// takesSingly is false where the way in is with a set, or by a grant.
func (p *nodePlan) takesSingly() bool { return p.Collect == nil && !p.WaitOutside }

type linkPlan struct {
	from, to int
	dest     int    // the first node from to onwards that is not a Path
	admits   []bool // by type; nil for all
	travel   int    // +1 onto a chain of Paths, -1 off it
	loses    bool
}

const none = -1

// Compile prepares a model, which must not change afterwards. If the model is
// invalid the error is [model.Problems].
func Compile(m *model.Model) (*Plan, error) {
	m = m.Recalculated()
	problems := m.Check()
	if err := problems.Err(); err != nil {
		return nil, err
	}
	p := &Plan{
		Model: m, Warnings: problems, Owners: outcome.OwnersOf(m), types: m.EntityTypes(),
		warmup: kernel.FromUnits(m.Run.Warmup), horizon: kernel.Never, drains: m.Run.Drains(),
	}
	if m.Run.Length != nil {
		p.horizon = min(p.warmup+kernel.FromUnits(*m.Run.Length), kernel.MaxTime)
	}
	c := newCompiler(p)
	c.compile()
	p.Charting = chartingFor(p)
	p.byType = len(p.types) > 1 && len(p.types)*len(p.nodes) <= MaxByType
	if p.findSlots(); p.byType && m.Run.Replications > MaxValues/(len(p.Slots)+len(m.Scores)) {
		p.byType = false // Better to do without them than to refuse the run.
		p.findSlots()
	}
	if problems := c.compileScores(); problems != nil {
		return nil, problems
	}
	if most := MaxValues / len(p.Slots); m.Run.Replications > most {
		return nil, model.Problems{{Place: "Run", Message: fmt.Sprintf(
			"this model has %d figures, so its results can hold at most %d replications", len(p.Slots), most)}}
	}
	return p, nil
}

func (p *Plan) findSlots() {
	p.Slots = nil
	p.Slots = New(p, 1, Observers{}).fillSheet(make([]outcome.Node, len(p.nodes))).slots
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
