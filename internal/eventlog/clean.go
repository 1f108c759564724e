package eventlog

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/internal/table"
)

// MaxActivities is how many different activities a log may have.
const MaxActivities = 1000

// Request says how to read a log.
type Request struct {
	Columns   [Roles]string // by heading, letter or number; empty to guess, or Unused
	Options   table.Options
	UsualUnit model.TimeUnit // of plain numbers, if neither Options nor a heading says; otherwise the minute
}

// record is a row, or a pair of rows, on its way to being a step.
type record struct {
	Step
	owner, row int32 // its case, and its number in the file
	transition transition
}

type cleaner struct {
	sheet   *table.Sheet
	request Request
	columns Columns
	log     *Log

	activities, resources, types names
	typeOf                       []int32 // by case
	unfinished                   map[int32]bool
	repeats                      []int // rows
}

// Clean makes a log of the rows of a sheet. The error may be a [*NoColumn], a
// [*table.Question] or [table.BadCells].
func Clean(sheet *table.Sheet, r Request) (*Log, error) {
	columns, err := Guess(sheet, r.Columns)
	if err != nil {
		return nil, err
	}
	c := cleaner{sheet: sheet, request: r, columns: columns, log: &Log{}, unfinished: map[int32]bool{}}
	records, err := c.readRecords()
	if err != nil {
		return nil, err
	}
	if len(c.activities.list) > MaxActivities {
		return nil, fmt.Errorf("column %q has %s different activities, and the limit is %s: it may not be the column of activities",
			columns[Activity].Name, phrase.Number(float64(len(c.activities.list))), phrase.Number(MaxActivities))
	}
	if columns[Lifecycle] != nil && columns[Start] == nil {
		records = c.pair(records)
	}
	records = c.withoutDuplicates(records)
	c.log.HasStarts = slices.ContainsFunc(records, func(r record) bool { return r.End > r.Start })
	if records = c.withoutArtificial(records); len(records) == 0 {
		return nil, errors.New("no row has a case, an activity and an end")
	}
	c.noteLengths(records)
	c.rebase(records)
	c.gather(records)
	c.markCut()
	return c.log, nil
}

func (c *cleaner) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(c.log.Notes, note) {
		c.log.Notes = append(c.log.Notes, note)
	}
}

func (c *cleaner) cell(role Role, row int) string {
	if c.columns[role] == nil {
		return ""
	}
	return c.columns[role].Cell(row)
}

func (c *cleaner) readRecords() ([]record, error) {
	wanted := func(int) bool { return true }
	var copies map[string]string
	if isVisitLog(c.sheet) {
		if c.columns[CaseID] == headed(c.sheet, "entity") {
			copies = originals(c.sheet)
		}
		wanted, c.request.Options.Unit = c.timedVisits(), cmp.Or(c.request.Options.Unit, visitUnit(c.sheet))
		c.request.Options.Answers = table.Answers{table.Digits: table.AsNumber, table.Hidden: c.request.Options.Answers[table.Hidden], table.Decimal: c.request.Options.Answers[table.Decimal]}
	}
	starts, ends, err := c.readTimes()
	if err != nil {
		return nil, err
	}
	records, owners := make([]record, 0, len(ends)), map[string]int32{}
	var nameless, unended, unstarted, backward []int
	for row, end := range ends {
		id, number := cmp.Or(copies[c.cell(CaseID, row)], c.cell(CaseID, row)), c.sheet.RowNumber(row)
		switch {
		case !wanted(row), math.IsNaN(end) && c.cell(End, row) != "": // the table's notes have the second
			continue
		case id == "" || c.cell(Activity, row) == "":
			nameless = append(nameless, number)
			continue
		}
		owner, known := owners[id]
		if !known {
			owner, c.typeOf = int32(len(owners)), append(c.typeOf, None)
			owners[id] = owner
		}
		if c.typeOf[owner] == None {
			c.typeOf[owner] = c.types.optional(c.cell(Type, row))
		}
		start := end
		switch {
		case math.IsNaN(end):
			unended, c.unfinished[owner] = append(unended, number), true
			continue
		case starts == nil, math.IsNaN(starts[row]) && c.cell(Start, row) == "":
			if starts != nil {
				unstarted = append(unstarted, number)
			}
		case math.IsNaN(starts[row]):
			continue
		case starts[row] > end:
			backward = append(backward, number)
			continue
		default:
			start = starts[row]
		}
		step := Step{c.activities.number(c.cell(Activity, row)), c.resources.optional(c.cell(Resource, row)), start, end}
		records = append(records, record{step, owner, int32(number), transitionOf(c.cell(Lifecycle, row))})
	}
	if len(backward) > len(records) {
		return nil, fmt.Errorf("%q is before %q in %s: the two columns may be the wrong way round",
			c.columns[End].Name, c.columns[Start].Name, table.Rows(backward))
	}
	c.noteRows("Left out for lack of a case or an activity", nameless)
	c.noteRows("Left out as not yet ended", unended)
	c.noteRows("Left out as ending before the start", backward)
	c.noteRows("Taken to last no time, for lack of a start", unstarted)
	c.noteDisorder(records)
	return records, nil
}

func (c *cleaner) noteDisorder(records []record) {
	last, early := make([]Step, len(c.typeOf)), 0
	for i := range last {
		last[i].Start, last[i].End = math.Inf(-1), math.Inf(-1)
	}
	for _, r := range records {
		if r.Start < last[r.owner].Start && r.End < last[r.owner].End {
			early++
		}
		last[r.owner] = r.Step
	}
	if early > 0 {
		c.note("Put in order of time: %s that came after a later one of the same case.", phrase.Count(early, "row", "rows"))
	}
}

func inCaseOrder(a, b record) int {
	if a.owner != b.owner {
		return cmp.Compare(a.owner, b.owner)
	}
	return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(a.End, b.End), cmp.Compare(a.row, b.row))
}

// withoutDuplicates also puts the records in order.
func (c *cleaner) withoutDuplicates(records []record) []record {
	slices.SortFunc(records, inCaseOrder)
	type deed struct{ activity, resource int32 }
	var previous record
	var seen map[deed]bool // among those of one case with the same times
	kept := records[:0]
	for i, r := range records {
		if i == 0 || r.owner != previous.owner || r.Start != previous.Start || r.End != previous.End {
			seen = nil
		} else if seen == nil {
			seen = map[deed]bool{{previous.Activity, previous.Resource}: true}
		}
		previous = r
		if d := (deed{r.Activity, r.Resource}); seen[d] {
			c.repeats = append(c.repeats, int(r.row))
			continue
		} else if seen != nil {
			seen[d] = true
		}
		kept = append(kept, r)
	}
	c.noteRows("Left out as a repeat of another row", c.repeats)
	return kept
}

// withoutArtificial leaves out the marks that tools add at both ends of each case.
func (c *cleaner) withoutArtificial(records []record) []record {
	marks := make([]bool, len(c.activities.list))
	for i, name := range c.activities.list {
		key := strings.NewReplacer("artificial", "", "case", "", "process", "", "event", "").Replace(headingKey(name))
		marks[i] = key == "start" || key == "end" || name == "▶" || name == "■"
	}
	for i, r := range records {
		beside := func(j int) bool {
			return j >= 0 && j < len(records) && records[j].owner == r.owner && math.Abs(records[j].End-r.End) <= 1
		}
		if marks[r.Activity] && (r.End > r.Start || !c.log.HasStarts && !beside(i-1) && !beside(i+1)) {
			marks[r.Activity] = false // it takes time, or has a time of its own
		}
	}
	for i, name := range c.activities.list {
		if marks[i] {
			c.note("Left out as only marking where cases start or end: the activity %q.", name)
		}
	}
	return slices.DeleteFunc(records, func(r record) bool { return marks[r.Activity] })
}

func (c *cleaner) noteLengths(records []record) {
	instant := 0
	for _, r := range records {
		if r.Start == r.End {
			instant++
		}
	}
	switch {
	case !c.log.HasStarts:
		c.note("The log has one time for each activity, so work and waiting cannot be told apart.")
	case instant > 0:
		c.note("Kept, though they take no time: %s activities done.", phrase.OutOf(instant, len(records)))
	}
}

// gather makes the cases, and numbers the names in the order in which they come.
func (c *cleaner) gather(records []record) {
	steps, from := make([]Step, len(records)), 0
	for i, r := range records {
		if steps[i] = r.Step; i+1 == len(records) || records[i+1].owner != r.owner {
			c.log.Cases = append(c.log.Cases, Case{Type: c.typeOf[r.owner], Cut: c.unfinished[r.owner], Steps: steps[from : i+1 : i+1]})
			from = i + 1
		}
	}
	slices.SortStableFunc(c.log.Cases, func(a, b Case) int { return cmp.Compare(a.Steps[0].Start, b.Steps[0].Start) })
	var activities, resources, types []use
	for i := range c.log.Cases {
		one := &c.log.Cases[i]
		types = firstUses(types, one.Type, one.Steps[0].Start)
		for _, s := range one.Steps {
			activities, resources = firstUses(activities, s.Activity, s.Start), firstUses(resources, s.Resource, s.Start)
		}
	}
	var activity, resource, kind func(int32) int32
	c.log.Activities, activity = c.activities.inOrder(activities)
	c.log.Resources, resource = c.resources.inOrder(resources)
	if c.log.Types, kind = c.types.inOrder(types); len(c.log.Types) == 1 {
		c.log.Types, kind = nil, func(int32) int32 { return None }
	}
	for i := range steps {
		steps[i].Activity, steps[i].Resource = activity(steps[i].Activity), resource(steps[i].Resource)
	}
	for i := range c.log.Cases {
		c.log.Cases[i].Type = kind(c.log.Cases[i].Type)
	}
}
