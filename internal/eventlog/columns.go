package eventlog

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"sluice/internal/table"
)

// Role is what a column of a log holds.
type Role uint8

// The roles, and how many there are.
const (
	CaseID Role = iota
	Activity
	Start
	End
	Resource
	Type
	Lifecycle
	Roles
)

// roles has each one's usual headings, the surest first, without case, spaces or punctuation.
var roles = [Roles]struct{ name, holds, headings string }{
	CaseID: {"case", "the case", "trace caseconceptname caseid case casenumber caseno casekey traceid processinstanceid instanceid " +
		"ticketid ticket incidentid encounterid visitid orderid orderno ordernumber order workorder jobid job patientid patient customerid customer entity fallid fall"},
	Activity: {"activity", "the activity", "conceptname activity activityname task taskname step stepname operation eventname event " +
		"action station stage nodename node aktivität activité actividad"},
	Start: {"start", "when each activity started", "starttimestamp timestart starttime start started startedat startdate startdatetime " +
		"begin began begintime beginn début inicio from"},
	End: {"end", "when each activity ended", "endtimestamp completetimestamp timecomplete endtime completetime completiontime end ended endedat complete completed completedat " +
		"finish finished finishtime finishedat enddate enddatetime stop ende fin to timetimestamp timestamp eventtime datetime time"},
	Resource: {"resource", "who did the work", "orgresource resource resourceid resourcename performer worker workerid employee staff " +
		"operator agent user userid assignee nurse clerk technician doneby who machine ressource bearbeiter"},
	Type: {"type", "the type of the case", "casetype typename type casecasetype patienttype customertype ordertype tickettype producttype " +
		"category casecategory product caseproduct"},
	Lifecycle: {"lifecycle", "whether a row is a start or an end", "lifecycletransition lifecycle transition"},
}

// String is the role's name, which is also that of its flag.
func (r Role) String() string { return roles[r].name }

// Holds words what a column with the role has.
func (r Role) Holds() string { return roles[r].holds }

// Required reports whether no log can do without the role.
func (r Role) Required() bool { return r == CaseID || r == Activity || r == End }

// Unused is the name for a column that is not to be guessed.
const Unused = "none"

// Columns has the column for each role, or nil.
type Columns [Roles]*table.Column

// NoColumn is the error for a required role that no column seems to have.
type NoColumn struct {
	Role  Role
	Among []*table.Column
}

// Error lists the columns that there are.
func (e *NoColumn) Error() string {
	return fmt.Sprintf("no column seems to have %s, among %s", e.Role.Holds(), table.Names(e.Among))
}

func headingKey(heading string) string {
	heading, _, _ = strings.Cut(heading, "(") // a unit
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

func isUsual(heading string) bool {
	key := headingKey(heading)
	return slices.ContainsFunc(roles[:], func(r struct{ name, holds, headings string }) bool {
		return slices.Contains(strings.Fields(r.headings), key)
	})
}

// Guess finds the columns that are not named, by their headings and then by
// their contents. With a [*NoColumn] it still gives those that it found.
func Guess(sheet *table.Sheet, named [Roles]string) (Columns, error) {
	g := guesser{sheet: sheet}
	for role := range Roles {
		if g.settled[role] = named[role] != ""; !g.settled[role] || strings.EqualFold(named[role], Unused) {
			continue
		}
		column, err := sheet.Column(named[role])
		if err != nil {
			return g.found, err
		}
		if other := slices.Index(g.found[:], column); other >= 0 {
			return g.found, fmt.Errorf("column %q cannot have both %s and %s", column.Name, Role(other).Holds(), role.Holds())
		}
		g.found[role] = column
	}
	if isVisitLog(sheet) {
		g.byHeading(CaseID, "entity")
		g.byHeading(End, "ready")
		g.settled[Resource], g.settled[Lifecycle] = true, true
	}
	for role := range Roles {
		g.byHeading(role, strings.Fields(roles[role].headings)...)
	}
	g.byContents()
	for role := range Roles {
		if role.Required() && g.found[role] == nil {
			return g.found, &NoColumn{role, sheet.Columns}
		}
	}
	return g.found, nil
}

type guesser struct {
	sheet   *table.Sheet
	found   Columns
	settled [Roles]bool
}

// free lists the columns that have no role yet.
func (g *guesser) free() []*table.Column {
	return slices.DeleteFunc(slices.Clone(g.sheet.Columns), func(c *table.Column) bool { return slices.Contains(g.found[:], c) })
}

// offer gives a role that is still open to the first free column that suits it.
func (g *guesser) offer(role Role, suits func(*table.Column) bool) {
	if g.settled[role] {
		return
	}
	free := g.free()
	if i := slices.IndexFunc(free, suits); i >= 0 {
		g.found[role], g.settled[role] = free[i], true
	}
}

func (g *guesser) byHeading(role Role, headings ...string) {
	for _, heading := range headings {
		g.offer(role, func(c *table.Column) bool { return headingKey(c.Name) == heading && g.canBe(role, c) })
	}
}

// canBe keeps a column from a role that only its heading suggests.
func (g *guesser) canBe(role Role, c *table.Column) bool {
	const mostTypes = 30
	switch role {
	case Start, End:
		return c.Usable() && !g.datesAnother(c)
	case Type:
		return g.distinct(c) <= mostTypes && !g.variesInCases(c) && !g.holdsTransitions(c)
	case Activity:
		return !g.holdsTransitions(c) && c.Form != table.Timestamps
	}
	return true
}

// datesAnother reports whether a column has only the days of the times that follow it.
func (g *guesser) datesAnother(c *table.Column) bool {
	return c.DatesOnly() && slices.ContainsFunc(g.sheet.Columns, func(other *table.Column) bool {
		return other.Form == table.Clocks && other.HoldsMoments()
	})
}
