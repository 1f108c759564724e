// Package eventlog reads the record of who did what and when, from a table or
// from XES, and cleans it.
package eventlog

// Log is a clean event log. It never changes.
type Log struct {
	Activities, Resources, Types []string // names, in the order in which they first come in time
	Cases                        []Case   // in the order of their first starts

	HasStarts bool // otherwise each Start is its End
	DatesOnly bool // times are known only to the day
	Dated     bool // otherwise its times are from an unknown origin, as in a visit log
	Clocked   bool // it has true times of day, if perhaps no dates
	Notes     []string
}

// Case is the history of one customer, order or part. Its id is not kept.
type Case struct {
	Type  int32  // a position in Types, or None
	Cut   bool   // it seems to have begun before the log, or to go on after it
	Steps []Step // at least one, in the order of their starts, and then of their ends
}

// Step is one activity, done once. Its times are seconds on the log's own clock,
// from a Monday at 00:00.
type Step struct {
	Activity   int32 // a position in Activities
	Resource   int32 // a position in Resources, or None
	Start, End float64
}

// None stands for a resource or type that is not given.
const None = -1

// Span is when the case's first step starts, and when its last ends.
func (c Case) Span() (start, end float64) {
	for _, s := range c.Steps {
		end = max(end, s.End)
	}
	return c.Steps[0].Start, end
}

// Period is from the log's first start to its last end.
func (l *Log) Period() (from, to float64) {
	for _, c := range l.Cases {
		_, end := c.Span()
		to = max(to, end)
	}
	return l.Cases[0].Steps[0].Start, to
}
