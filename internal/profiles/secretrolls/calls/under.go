package calls

import "github.com/rollproof/rollproof/reference/secretrolls"

// Under has the calls whose outcome depends on a version or a table. Its zero value has the newest and the default.
type Under struct {
	Rules secretrolls.Rules
}
