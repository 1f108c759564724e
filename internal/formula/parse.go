package formula

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sluice/internal/spelling"
)

// The limits of a formula.
const (
	MaxLength  = 10_000 // bytes
	MaxNesting = 100    // parentheses, signs and powers inside each other
)

// Parse reads a formula, which may begin with "=" as in a spreadsheet. The error is an [*Error].
func Parse(text string) (*Term, error) {
	p := newParser(text)
	p.accept("=")
	return p.whole()
}

// ParseAssignment reads "name = formula" into a term whose Op is "=". Its first
// argument is the name, or the built-in priority. The error is an [*Error].
func ParseAssignment(text string) (*Term, error) {
	p := newParser(text)
	if p.next().class != name {
		p.expected(`the name of what to set, as in "due = now + 48"`)
	}
	target := p.word()
	equals, found := p.accept("=")
	if !found {
		p.expected(`"=", as in "due = now + 48"`)
	}
	value, err := p.whole()
	if err != nil {
		return nil, err
	}
	return join(equals, target, value), nil
}

// parser has a method for each level of operators, the loosest first. After a
// fault it sees only the end of the text, so every method comes back at once.
type parser struct {
	text   string
	tokens []token // those still to read
	depth  int
	fault  *Error
}

func newParser(text string) *parser {
	if len(text) > MaxLength {
		p := &parser{text: text, tokens: tokensOf("")}
		p.fail(Span{}, "the formula is longer than the limit of %d characters; put parts of it in attributes", MaxLength)
		return p
	}
	return &parser{text: text, tokens: tokensOf(text)}
}

func (p *parser) next() token { return p.tokens[0] }

func (p *parser) take() token {
	t := p.next()
	if t.class != endOfText {
		p.tokens = p.tokens[1:]
	}
	return t
}

func (p *parser) accept(texts ...string) (token, bool) {
	if !slices.Contains(texts, p.next().text) {
		return token{}, false
	}
	return p.take(), true
}

func (p *parser) fail(at Span, format string, args ...any) {
	if p.fault == nil {
		p.fault = &Error{p.text, at, fmt.Sprintf(format, args...)}
	}
	p.tokens = p.tokens[len(p.tokens)-1:]
}

// mistakenSigns has the remedies for habits from other languages.
var mistakenSigns = map[string]string{
	"&": `write "and"`, "|": `write "or"`, "!": `write "not"`, "%": "for a remainder write mod(a, b)",
	";": "put commas between values", ",": "write decimals with a point", `"`: "write names without quotes",
	"'": "write names without quotes", "?": "write if(condition, then, otherwise)", ":": "write 08:30 as 8.5",
}

func (p *parser) expected(what string) {
	switch t := p.next(); {
	case t.class == endOfText:
		p.fail(t.Span, "the formula ends where it needs %s", what)
	case mistakenSigns[t.text] != "":
		p.fail(t.Span, "%q cannot stand here; %s", t.text, mistakenSigns[t.text])
	default:
		p.fail(t.Span, "%.40q stands where the formula needs %s", t.In(p.text), what)
	}
}

func (p *parser) whole() (*Term, error) {
	t := p.either()
	if p.next().class != endOfText {
		p.expected("an operator, such as + or *")
	}
	if p.fault != nil {
		return nil, p.fault
	}
	return t, nil
}

func join(operator token, args ...*Term) *Term {
	whole := Span{min(operator.From, args[0].Whole.From), args[len(args)-1].Whole.To}
	return &Term{Op: Op(operator.text), Args: args, Word: operator.Span, Whole: whole}
}

func (p *parser) chain(tighter func() *Term, operators ...string) *Term {
	t := tighter()
	for operator, found := p.accept(operators...); found; operator, found = p.accept(operators...) {
		t = join(operator, t, tighter())
	}
	return t
}

// nested reads a part that may hold another like it.
func (p *parser) nested(part func() *Term) *Term {
	if p.depth++; p.depth > MaxNesting {
		p.fail(p.next().Span, "the formula is nested more than %d deep", MaxNesting)
	}
	defer func() { p.depth-- }()
	return part()
}

func (p *parser) either() *Term  { return p.chain(p.both, "or") }
func (p *parser) both() *Term    { return p.chain(p.negation, "and") }
func (p *parser) sum() *Term     { return p.chain(p.product, "+", "-") }
func (p *parser) product() *Term { return p.chain(p.signed, "*", "/") }

func (p *parser) negation() *Term {
	if not, found := p.accept("not"); found {
		return join(not, p.nested(p.negation))
	}
	return p.chain(p.sum, "=", "<>", "<", "<=", ">", ">=")
}

func (p *parser) signed() *Term {
	if minus, found := p.accept("-"); found {
		minus.text = string(Negated)
		return join(minus, p.nested(p.signed))
	}
	if plus, found := p.accept("+"); found {
		t := p.nested(p.signed)
		t.Whole.From = plus.From
		return t
	}
	base := p.atom()
	if power, found := p.accept("^"); found {
		return join(power, base, p.nested(p.signed))
	}
	return base
}

func (p *parser) atom() *Term {
	switch t := p.next(); {
	case t.text == "(":
		p.take()
		inner := p.nested(p.either)
		inner.Whole = Span{t.From, p.closing()}
		return inner
	case t.class == numeral:
		return p.number()
	case t.class == name && p.tokens[1].text == "(":
		return p.call()
	case t.class == name && t.text != "and" && t.text != "or" && t.text != "not":
		return p.word()
	}
	p.expected("a number or a name")
	return &Term{Op: Literal}
}

// closing takes a closing parenthesis, and gives where it ends.
func (p *parser) closing() int {
	t, found := p.accept(")")
	if !found {
		p.expected(`")"`)
	}
	return t.To
}

func (p *parser) number() *Term {
	t := p.take()
	digits, percent := strings.CutSuffix(t.text, "%")
	value, err := strconv.ParseFloat(digits, 64)
	if err != nil {
		p.fail(t.Span, "the number is too large")
	}
	if percent {
		value /= 100
	}
	return &Term{Op: Literal, Value: value, Word: t.Span, Whole: t.Span}
}

func (p *parser) word() *Term {
	t := p.take()
	term := &Term{Op: Op(t.text), Word: t.Span, Whole: t.Span}
	switch b := BuiltinOf(term.Op); {
	case t.text == "true":
		term.Op, term.Value = Literal, 1
	case t.text == "false":
		term.Op = Literal
	case b.Name != "" && !b.IsCall:
	case strings.Contains(t.text, "."):
		term.Op, term.ID = Figure, unbracket.Replace(t.In(p.text))
	default:
		term.Op, term.ID, term.Of = Named, unbracket.Replace(t.In(p.text)), Value|Type
	}
	return term
}

func (p *parser) call() *Term {
	t := p.take()
	b, term := BuiltinOf(Op(t.text)), &Term{Op: Op(t.text), Word: t.Span}
	if !b.IsCall {
		p.fail(t.Span, "there is no function %.40q%s", t.In(p.text), functionLike(t.text))
	}
	p.take()
	for more := p.next().text != ")"; more; _, more = p.accept(",") {
		term.Args = append(term.Args, p.argument(b))
	}
	term.Whole = Span{t.From, p.closing()}
	if count := len(term.Args); count < b.Least || count > b.Most || b.Name == "discrete" && count%2 != 0 {
		p.fail(t.Span, "%s has too many or too few values; write %s", b.Name, b.Usage())
	}
	return term
}

func (p *parser) argument(of Builtin) *Term {
	if of.Takes == 0 {
		return p.nested(p.either)
	}
	if p.next().class != name {
		p.expected("the id of a " + of.Takes.String())
	}
	t := p.take()
	if p.next().text == "-" {
		p.fail(t.Span, "an id with a hyphen goes in brackets, as in %s([x-ray])", of.Name)
	}
	return &Term{Op: Named, ID: unbracket.Replace(t.In(p.text)), Of: of.Takes, Word: t.Span, Whole: t.Span}
}

func functionLike(word string) string {
	if word == "and" || word == "or" {
		return fmt.Sprintf(`; write "a %s b"`, word)
	}
	var known []string
	for _, b := range Builtins {
		if b.IsCall {
			known = append(known, string(b.Name))
		}
	}
	return spelling.Suggest(word, known)
}
