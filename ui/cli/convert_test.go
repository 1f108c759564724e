package cli

import (
	"strings"
	"testing"
)

func TestCheck(t *testing.T) {
	check := func(content string) outcome { return sluice(t, "check", fileWith(t, "desk.json", content)) }
	check(desk).want(t, 0, "no errors or warnings")
	check(strings.Replace(desk, `, "time": 2`, "", 1)).want(t, 2, "error: ", "Front desk", "it has 1 error\n")
	check(strings.Replace(desk, `"nodes": [`, `"nodes": [{"id": "spare", "kind": "exit"},`, 1)).want(t, 0, "warning: ", "spare")
	check(desk[:100]).want(t, 2, "desk.json")
	sluice(t, "check", "missing.json").want(t, 1, "cannot read missing.json")
}

func TestConvertThereAndBack(t *testing.T) {
	source := fileWith(t, "desk.json", desk)
	project, back := beside(source, "机场.sluice"), beside(source, "back.json")
	sluice(t, "convert", source, project).want(t, 0)
	sluice(t, "convert", project, beside(source, "desk.XLSX")).want(t, 0)
	sluice(t, "convert", beside(source, "desk.XLSX"), back).want(t, 0)
	if want := sluice(t, "convert", source, "-").want(t, 0, "Front desk").stdout; contentOf(t, back) != want {
		t.Errorf("came back as %s", contentOf(t, back))
	}
	sluice(t, "convert", project, project).want(t, 2, "would overwrite the input")
	sluice(t, "convert", source, beside(source, "gone/a.sluice")).want(t, 1, "folder does not exist")
}

func TestOlderVersionIsUsedOnlyWhenAsked(t *testing.T) {
	first := fileWith(t, "first.json", desk)
	project := beside(first, "desk.sluice")
	sluice(t, "convert", first, project).want(t, 0)
	sluice(t, "convert", fileWith(t, "second.json", strings.Replace(desk, "Front", "Back", 1)), project).want(t, 0)
	damaged := fileWith(t, "damaged.sluice", strings.Replace(contentOf(t, project), `"key":"model/000"`, `"key":"model/00?"`, 1))

	if got := sluice(t, "run", damaged).want(t, 1, "is damaged", "--salvage"); got.stdout != "" {
		t.Errorf("printed %s", got.stdout)
	}
	sluice(t, "run", damaged, "--salvage").want(t, 0, "older version", "Front desk")
	sluice(t, "run", fileWith(t, "letter.sluice", "Dear Sir"), "--salvage").want(t, 1, "not a Sluice project")
}
