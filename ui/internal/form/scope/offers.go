package scope

import (
	"slices"
	"strings"
	"unicode"

	"sluice/internal/formula"
)

// Offer is something that could be typed at the cursor.
type Offer struct {
	Text  string // what it types
	Usage string // how it is shown, if not as Text
	Label string // what the user calls it
	About string
}

// Offers lists what the place may read and what begins as the user has, the likeliest first.
func (s *Scope) Offers(c Cursor) []Offer {
	if !c.wantsName() {
		return nil
	}
	var ranks [unlike + 1][]Offer
	for _, offer := range s.candidates(c) {
		rank := offer.likeness(c.Typed)
		ranks[rank] = append(ranks[rank], offer)
	}
	return slices.Concat(ranks[:unlike]...)
}

func (s *Scope) candidates(c Cursor) []Offer {
	if c.Call.Takes != 0 {
		return s.named(c.Call.Takes)
	}
	all := slices.Concat(s.named(formula.Value|formula.Type), s.Figures)
	for _, b := range formula.Builtins {
		if b.Reads&^s.Reads == 0 {
			all = append(all, builtin(b))
		}
	}
	return all
}

// named puts values before types, and nodes before resources.
func (s *Scope) named(among formula.Sort) (offers []Offer) {
	names := slices.SortedStableFunc(slices.Values(s.Names.All), func(a, b formula.Name) int { return int(a.Sort) - int(b.Sort) })
	for _, n := range names {
		if n.Sort&among == 0 || n.Reads()&^s.Reads != 0 {
			continue
		}
		offer := Offer{Text: formula.Quote(n.ID), Label: n.Label, About: n.Sort.String()}
		if n.Sort == formula.Parameter {
			offer.About += ", now " + formula.Numeral(n.Value)
		}
		offers = append(offers, offer)
	}
	return offers
}

func builtin(b formula.Builtin) Offer {
	offer := Offer{Text: string(b.Name), Usage: b.Usage(), About: b.Help}
	if b.IsCall {
		offer.Text += "("
		if b.Most == 0 {
			offer.Text += ")"
		}
	}
	return offer
}

// How like an offer is to what has been typed.
const (
	same = iota
	begins
	wordBegins
	unlike
)

var plain = strings.NewReplacer("[", "", "]", "")

func (o Offer) likeness(typed string) int {
	text, start := strings.ToLower(plain.Replace(o.Text)), strings.ToLower(plain.Replace(typed))
	words := strings.FieldsFunc(text+" "+strings.ToLower(o.Label), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	switch {
	case text == start:
		return same
	case strings.HasPrefix(text, start):
		return begins
	case slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, start) }):
		return wordBegins
	}
	return unlike
}

// Taken is the text with the offer in place of the word at the cursor, and where the cursor then is.
func (o Offer) Taken(text string, c Cursor) (string, int) {
	head, tail := text[:c.Word.From]+o.Text, text[c.Word.To:]
	if strings.HasSuffix(o.Text, "(") {
		tail = strings.TrimPrefix(tail, "(")
	}
	return head + tail, len(head)
}
