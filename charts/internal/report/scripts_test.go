package report

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

func TestABuildWithoutEChartsAllowsOnlyThePinnedScript(t *testing.T) {
	s := scriptsIn(fstest.MapFS{"report.js": {Data: []byte("draw()\r\n")}})
	if want := "script-src " + echartsAddress + " '" + digest("draw()\n") + "';"; s.ECharts != "" || !strings.Contains(s.Policy, want) {
		t.Errorf("the policy is %q", s.Policy)
	}
}

func TestTheLinkedScriptIsTheInstalledOne(t *testing.T) {
	pins, err := os.ReadFile("../../../package.json")
	if err != nil {
		t.Fatal(err)
	}
	if version := regexp.MustCompile(`"echarts": "(.*)"`).FindSubmatch(pins)[1]; !strings.Contains(echartsAddress, "@"+string(version)+"/") {
		t.Errorf("%s is not version %s", echartsAddress, version)
	}
	if installed := string(scriptsIn(files).ECharts); installed != "" && digest(installed) != echartsDigest {
		t.Errorf("the installed script has the digest %s", digest(installed))
	}
}
