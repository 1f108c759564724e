package eventlog

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// names numbers texts, taking those that differ only in letter case, spacing or a full stop for one.
type names struct {
	list    []string
	numbers map[string]int32 // by each spelling, and by its key
}

func (n *names) number(text string) int32 {
	if number, known := n.numbers[text]; known {
		return number
	}
	if n.numbers == nil {
		n.numbers = map[string]int32{}
	}
	name := norm.NFC.String(strings.Join(strings.Fields(text), " "))
	key := strings.TrimSuffix(strings.ToLower(name), ".")
	number, known := n.numbers[key]
	if !known {
		number, n.list = int32(len(n.list)), append(n.list, strings.Clone(name)) // which lets go of the file
	}
	n.numbers[text], n.numbers[key] = number, number
	return number
}

// optional is None for the ways in which programs write that there is no value.
func (n *names) optional(text string) int32 {
	switch text {
	case "", "-", "?", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "None", "NONE", "NOT_SET":
		return None
	}
	return n.number(text)
}

// use is when a name first comes.
type use struct {
	met  bool
	time float64
}

func firstUses(uses []use, number int32, time float64) []use {
	if number == None {
		return uses
	}
	uses = append(uses, make([]use, max(0, int(number)+1-len(uses)))...)
	if !uses[number].met || time < uses[number].time {
		uses[number] = use{true, time}
	}
	return uses
}

// inOrder lists the names that are used, the earliest first, and gives each old number's new one.
func (n *names) inOrder(uses []use) (list []string, renumber func(int32) int32) {
	var order []int
	for number, u := range uses {
		if u.met {
			order = append(order, number)
		}
	}
	slices.SortFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(uses[a].time, uses[b].time), cmp.Compare(n.list[a], n.list[b]))
	})
	numbers := make([]int32, len(uses))
	for position, number := range order {
		list, numbers[number] = append(list, n.list[number]), int32(position)
	}
	return list, func(number int32) int32 {
		if number == None {
			return None
		}
		return numbers[number]
	}
}
