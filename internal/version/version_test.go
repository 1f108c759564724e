package version

import (
	"os"
	"runtime/debug"
	"strings"
	"testing"
)

func TestNumberIsThatOfThePackages(t *testing.T) {
	metadata, err := os.ReadFile("../../FyneApp.toml")
	if err != nil || !strings.Contains(string(metadata), `Version = "`+Number+`"`) {
		t.Errorf("FyneApp.toml lacks version %s (%v)", Number, err)
	}
}

func TestOnlyACleanCommitNamesTheCode(t *testing.T) {
	const commit = "3f9c2a71b0de55aa55aa55aa55aa55aa55aa55aa"
	for _, c := range []struct{ commit, modified, shown, exact string }{
		{commit, "false", " (3f9c2a71b0de)", " (3f9c2a71b0de)"},
		{commit, "true", " (3f9c2a71b0de, modified)", " (3f9c2a71b0de, modified), build 01ab"},
		{"", "", "", ", build 01ab"},
	} {
		s := sourceIn([]debug.BuildSetting{{Key: "vcs.revision", Value: c.commit}, {Key: "vcs.modified", Value: c.modified}})
		if exact := s.exact(func() string { return "01ab" }); s.String() != Number+c.shown || exact != Number+c.exact {
			t.Errorf("%+v is shown as %q, and is exactly %q", s, s, exact)
		}
	}
}
