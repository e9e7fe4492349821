// Every test of the page, in one process, so that they share their browsers.

import "./matches.test.js";
import "./presses.test.js";
import "./connection.test.js";
import "./seats.test.js";
import "./screens.test.js";
import "./house.test.js";
import "./leading.test.js";
import "./night.test.js";
import "./layout.test.js";
import "./night-layout.test.js";
