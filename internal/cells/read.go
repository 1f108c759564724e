package cells

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"sluice/internal/spelling"
)

func (c *Codec) read(text string, s shape) (value, error) {
	if s.isJSON() && json.Valid([]byte(text)) {
		return decode([]byte(text))
	}
	if exact, quoted := unquote(text); quoted {
		return exact, nil
	}
	switch {
	case s.isJSON():
		return text, nil
	case s.isText():
		return c.readText(text, s)
	case s.isNumber():
		return c.readNumber(text, s)
	case s.isFlag():
		return readFlag(text)
	case !isBalanced(text):
		return nil, fmt.Errorf("in %.80q the brackets or the quotation marks do not pair up", text)
	case s.isTime():
		return c.readTime(text, s)
	case s.isList():
		return c.readList(text, s)
	case s.isMap() && text != noParts && !has(text, afterName): // A mix of one type is just its id.
		return c.refer(text, s)
	}
	return c.readRecord(text, s)
}

func (c *Codec) readList(text string, s shape) (value, error) {
	long, unit, err := c.Lists.Named(text)
	var texts []string
	switch {
	case err != nil:
		return nil, err
	case long != nil:
		texts, s.suffix = long.Items, cmp.Or(unit, s.suffix)
	case strings.EqualFold(text, noItems):
	case s.item().of.Kind() == reflect.Struct || s.IsFormula():
		texts = split(text, betweenItems)
	default:
		texts = split(text, betweenParts)
	}
	items := make([]value, len(texts))
	for i, item := range texts {
		switch items[i], err = c.read(unwrapped(strings.TrimSpace(item)), s.item()); {
		case err != nil && long != nil:
			return nil, &ItemError{long.Name, i, err}
		case err != nil:
			return nil, err
		}
	}
	return items, nil
}

// readRecord reads a map or a struct, in whichever of its forms the text has.
func (c *Codec) readRecord(text string, s shape) (value, error) {
	if list, is := c.form(s, shape.isList); is && (has(text, betweenItems) || strings.HasPrefix(text, listLead)) {
		return c.readList(text, list)
	}
	if flag, is := c.form(s, shape.isFlag); is && strings.EqualFold(text, flag.Name) {
		return flag.Name, nil
	}
	if number, is := c.form(s, shape.isNumber); is && text != noParts && !has(text, afterName) {
		return c.readNumber(text, number)
	}
	members := map[string]value{}
	for i, part := range split(unwrapped(text), betweenParts) {
		name, rest, hasName := cut(part, afterName)
		if parts := c.named(s); !hasName && i == 0 && leads(parts) {
			name, rest = parts[0].Name, part
		} else if !hasName {
			return nil, fmt.Errorf("%.80q lacks a name before it, as in %s; put semicolons between the items of a list", part, c.example(s))
		}
		key, within, err := c.member(name, s)
		if _, twice := members[key]; err == nil && twice {
			err = fmt.Errorf("%.80q is given twice", name)
		}
		if err == nil {
			members[key], err = c.read(unwrapped(rest), within)
		}
		if err != nil {
			return nil, err
		}
	}
	for _, part := range c.named(s) {
		if _, isSet := members[part.Name]; !isSet && part.Default != "" {
			members[part.Name] = json.Number(part.Default)
		}
	}
	return members, nil
}

func (c *Codec) example(s shape) string {
	if parts := c.named(s); len(parts) > 0 {
		return fmt.Sprintf(`"%s: …"`, parts[0].Name)
	}
	return `"name: 2"`
}

// member finds the field or the entry that a name before a colon stands for.
func (c *Codec) member(name string, s shape) (key string, within shape, err error) {
	parts := c.named(s)
	entries, isMap := c.form(s, shape.isMap)
	i := slices.IndexFunc(parts, func(p shape) bool { return Fold(p.Name) == Fold(name) })
	if i < 0 && !isMap {
		i = slices.IndexFunc(parts, func(p shape) bool { return Fold(p.Label) == Fold(name) })
	}
	switch {
	case i >= 0:
		return parts[i].Name, parts[i], nil
	case isMap:
		key, err = c.refer(name, entries)
		return key, entries.item(), err
	}
	var known []string
	for _, p := range parts {
		known = append(known, p.Name)
	}
	return "", s, unknown(name, known)
}

func unknown(word string, known []string) error {
	return fmt.Errorf("%.80q is not known here%s", word, cmp.Or(spelling.Suggest(word, known), "; use one of "+strings.Join(known, ", ")))
}

func readFlag(text string) (value, error) {
	switch strings.ToLower(text) {
	case "yes", "y", "true", "1", "x":
		return true, nil
	case "no", "n", "false", "0":
		return false, nil
	}
	return nil, errors.New("write yes or no")
}
