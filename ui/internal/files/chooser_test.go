package files_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"sluice/ui/internal/files"
	"sluice/ui/internal/uitest"
)

var extensions = []string{".sluice", ".json"}

// beginChoosing returns a chooser that starts in a folder with a project, a text and a folder.
func beginChoosing(t *testing.T) (uitest.Screen, *files.Chooser, string) {
	screen, folder := uitest.NewScreen(t), t.TempDir()
	if err := os.Mkdir(filepath.Join(folder, "Früher"), 0o755); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"old.sluice", "notes.txt"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("precious"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	c := files.NewChooser(screen.On, fyne.CurrentApp().Preferences())
	c.Use(filepath.Join(folder, "old.sluice"))
	return screen, c, folder
}

func TestTypedPaths(t *testing.T) {
	screen, c, folder := beginChoosing(t)
	t.Setenv("HOME", folder)
	for typed, want := range map[string]string{
		"new":                      "new.sluice",
		"plan v1.2":                "plan v1.2.sluice",
		"new.JSON":                 "new.JSON",
		"~/Früher/a b":             "Früher/a b.sluice",
		`"` + folder + `/q.json" `: "q.json",
	} {
		var got string
		c.Use(filepath.Join(folder, "old.sluice"))
		c.Save("Save", "Clinic", extensions, func(path string) { got = path })
		screen.Enter(typed)
		if got != filepath.Join(folder, want) {
			t.Errorf("typing %q chose %q, want %q in the folder", typed, got, want)
		}
		if _, err := os.Stat(got); err == nil {
			t.Errorf("choosing %q created it", got)
		}
	}
}

func TestReplacingAsksAndLeavesTheFileAlone(t *testing.T) {
	screen, c, _ := beginChoosing(t)
	var got string
	c.Save("Save", "Clinic", extensions, func(path string) { got = path })
	screen.Enter("old")
	screen.Expect("Replace old.sluice?")
	screen.Click("Cancel")
	if got != "" {
		t.Fatalf("Cancel chose %q", got)
	}
	screen.Enter("old")
	screen.Click("Replace")
	if content, err := os.ReadFile(got); err != nil || string(content) != "precious" {
		t.Errorf("the chosen file holds %q (%v)", content, err)
	}
}

func TestOpeningSaysWhatIsMissing(t *testing.T) {
	screen, c, folder := beginChoosing(t)
	var got string
	c.Open("Open", extensions, func(path string) { got = path })
	screen.Expect("Früher", "old.sluice")
	if screen.Shows("notes.txt") {
		t.Error("a file of another format is on offer")
	}
	screen.Enter("nowhere/a")
	screen.Expect("There is no folder")
	screen.Enter("Früher")
	screen.Enter("old")
	screen.Expect("There is no file old.sluice in " + filepath.Join(folder, "Früher"))
	screen.Enter("..")
	screen.Click("old.sluice")
	screen.Click("Open")
	if want := filepath.Join(folder, "old.sluice"); got != want {
		t.Errorf("chose %q, want %q", got, want)
	}
}

func TestAModelsNameBecomesAFileName(t *testing.T) {
	screen, c, folder := beginChoosing(t)
	for name, want := range map[string]string{"A/B: test?": "A B test", "../..": "Untitled", "Клиника\n2": "Клиника 2"} {
		var got string
		c.Save("Where", name, extensions, func(path string) { got = path })
		screen.Click("Save")
		if got != filepath.Join(folder, want+".sluice") {
			t.Errorf("%q gave %q, want %q", name, got, want)
		}
	}
}
