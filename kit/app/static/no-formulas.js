// Stands where Voilà looks for MathJax, which is 900 kB. Our own pages have their formulas as MathML already.

window.MathJax = { Hub: { Config() {}, Configured() {}, Queue() {}, Register: { StartupHook() {} } } };
