package secretrolls

import "testing"

func TestEveryOlderVersionSaysHowItDiffers(t *testing.T) {
	for _, v := range Profile.Versions[:len(Profile.Versions)-1] {
		if v.Differs == "" {
			t.Errorf("difference has no words for what ends with %s", v.Name)
		}
	}
}
