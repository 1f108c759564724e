package fields

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// novelty is a field, or some values of it, that a project format brought.
type novelty struct {
	format int
	values []string // none for the whole field
}

func noveltiesIn(tag string) (all []novelty, sound bool) {
	if tag == "" {
		return nil, true
	}
	for part := range strings.SplitSeq(tag, ", ") {
		number, values, _ := strings.Cut(part, " ")
		format, err := strconv.Atoi(number)
		if err != nil {
			return nil, false
		}
		all = append(all, novelty{format, listIn(values)})
	}
	return all, true
}

// Since is the first project format that could hold the spot's own value,
// whatever its parts need.
func (s *Spot) Since() int {
	if s.since == nil || !s.IsSet() {
		return 1
	}
	return s.SinceFor(fmt.Sprint(s.Value))
}

// SinceFor is the first project format in which the field could have a value.
func (f *Field) SinceFor(value string) int {
	format := 1
	for _, n := range f.since {
		if n.values == nil || slices.Contains(n.values, value) {
			format = max(format, n.format)
		}
	}
	return format
}
