package cells

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
)

// call matches a distribution, with any unit after it.
var call = regexp.MustCompile(`^(?s)(\pL+)\s*\((.*)\)\s*(\pL*)$`)

// readTime reads a constant, a distribution, a formula, or one of those for each type.
func (c *Codec) readTime(text string, s shape) (value, error) {
	if has(text, afterName) || text == noParts {
		entries, _ := c.form(s, shape.isMap)
		byType, err := c.readRecord(text, entries)
		return map[string]value{"by_type": byType}, err
	}
	if fields.IsStep(text) {
		return text, nil
	}
	if parts := call.FindStringSubmatch(text); parts != nil && isBalanced(parts[2]) {
		called := func(f model.Family) bool {
			return strings.EqualFold(parts[1], string(f.Dist)) || strings.EqualFold(parts[1], f.Label)
		}
		if i := slices.IndexFunc(model.Families[1:], called); i >= 0 {
			own := s
			own.suffix = parts[3]
			dist, err := c.readDistribution(model.Families[1+i], parts[2], own)
			if _, unsound := c.parse(text, s); err == nil || unsound != nil {
				return dist, err
			}
		}
	}
	constant, _ := c.form(s, shape.isNumber)
	return c.readNumber(text, constant)
}

func (c *Codec) readDistribution(family model.Family, inside string, s shape) (value, error) {
	var names []string
	for _, p := range family.Params {
		names = append(names, p.Name)
	}
	args := argumentsIn(inside, len(names))
	if len(args) != len(names) {
		return nil, fmt.Errorf("write %s(%s)", family.Dist, strings.Join(names, ", "))
	}
	members := map[string]value{"dist": string(family.Dist)}
	for i, arg := range args {
		if name, rest, hasName := cut(arg, afterName); hasName {
			if i, arg = slices.Index(names, strings.ToLower(name)), rest; i < 0 {
				return nil, unknown(name, names)
			}
		}
		part := c.paramOf(s, family.Params[i])
		v, err := c.read(unwrapped(arg), part)
		if err != nil {
			return nil, err
		}
		if text, isFormula := v.(string); isFormula && !strings.HasPrefix(arg, `"`) {
			if term, err := c.parse(text, part); err == nil && c.names.Reads(term) != formula.Fixed {
				return nil, fmt.Errorf("here a formula can read only parameters, unlike %.80q", text)
			}
		}
		members[names[i]] = v
	}
	return members, nil
}

// argumentsIn takes "2,5" for two numbers only where that gives the right count.
func argumentsIn(inside string, count int) []string {
	if count == 1 {
		return []string{strings.TrimSpace(inside)}
	}
	if args := split(inside, betweenParts); len(args) == count {
		return args
	}
	return split(strings.ReplaceAll(inside, ",", ", "), betweenParts)
}
