// Phones hide printing deep in a menu.
"use strict";

document.getElementById("rw-print")?.addEventListener("click", () => window.print());
