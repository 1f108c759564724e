package cells

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	longestList = 48 // items in one cell
	listLead    = "[Lists: "
)

// Lists holds the lists that are too long for a cell, which then only names one.
type Lists struct {
	All []List

	naming string // the setting that is being written
}

// List is the cells of one list.
type List struct {
	Name  string
	Items []string
}

// Add takes a list, and gives the text that stands for it.
func (l *Lists) Add(name string, items []string) string {
	stem := strings.Map(func(r rune) rune {
		if r != '.' && r != '_' && Fold(string(r)) == "" {
			return '-'
		}
		return r
	}, name)
	name = stem
	for n := 2; l.find(name) >= 0; n++ {
		name = stem + " " + strconv.Itoa(n)
	}
	l.All = append(l.All, List{name, items})
	return listLead + name + "]"
}

func (l *Lists) keep(count int) { l.All = l.All[:count] }

func (l *Lists) find(name string) int {
	return slices.IndexFunc(l.All, func(list List) bool { return strings.EqualFold(list.Name, name) })
}

// Named gives the list that a text begins by naming, and the rest of the text. It is nil if the text names none.
func (l *Lists) Named(text string) (list *List, rest string, err error) {
	if len(text) < len(listLead) || !strings.EqualFold(text[:len(listLead)], listLead) {
		return nil, "", nil
	}
	name, rest, _ := strings.Cut(text[len(listLead):], "]")
	i := l.find(strings.TrimSpace(name))
	if i < 0 {
		return nil, "", fmt.Errorf("the sheet Lists has no column %.80q", name)
	}
	return &l.All[i], strings.TrimSpace(rest), nil
}

// ItemError is a fault in one item of a long list.
type ItemError struct {
	List  string
	Index int
	Err   error
}

func (e *ItemError) Error() string { return fmt.Sprintf("item %d of %s: %v", e.Index+1, e.List, e.Err) }
