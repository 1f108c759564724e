package grouping

import (
	"fmt"
	"strings"
	"testing"

	"sluice/engine/model"
)

// nested has the nodes a to e, and groups written as "id member member".
func nested(groups ...string) *model.Model {
	m := model.New()
	for _, id := range strings.Fields("a b c d e") {
		m.Nodes = append(m.Nodes, model.Node{ID: id, Kind: model.Queue})
	}
	for _, g := range groups {
		words := strings.Fields(g)
		m.Groups = append(m.Groups, model.Group{ID: words[0], Nodes: words[1:]})
	}
	return m
}

func TestNesting(t *testing.T) {
	m := nested("cell a b", "shop cell c")
	m.Groups[0].Folded = true
	tree := Of(m)
	got := fmt.Sprint(tree.Members(Top), tree.Nodes("shop"), tree.Whole([]string{"b", "a", "d"}), tree.Whole([]string{"a", "b", "c"}), tree.Whole([]string{"a", "a", "c"}),
		[]string{tree.Common("a", "c"), tree.Common("a", "b"), tree.Common("a", "e"), tree.Within(Top, "a"), tree.Shown("a"), tree.Shown("c")})
	if want := "[d e shop] [a b c] [cell d] [shop] [a c] [shop cell  shop cell c]"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestUnsoundGroupsStillMakeATree(t *testing.T) {
	tree := Of(nested("x y a gone x", "y x a b", "c d", "x e"))
	if got := fmt.Sprint(tree.Members(Top), tree.Nodes(tree.Members(Top)...)); got != "[c d e x] [c d e b a]" {
		t.Error(got)
	}
}

func TestEnds(t *testing.T) {
	for links, want := range map[string]string{
		"ab bc":       "[a] [c]",
		"da ab bc be": "[a] [b]",
		"ab ba bc":    "[a] [c]",
	} {
		m := nested()
		for _, l := range strings.Fields(links) {
			m.Links = append(m.Links, model.Link{From: l[:1], To: l[1:]})
		}
		if got := fmt.Sprint(Ends(m, []string{"a", "b", "c"})); got != want {
			t.Errorf("%s: %s, want %s", links, got, want)
		}
	}
}
