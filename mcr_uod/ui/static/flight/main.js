// Video and maps. Each module wires up its own part of the page.
import "./transport.js";
import "./tracking.js";
import "./timeline.js";
import "./tracks.js";
import "./regions.js";
import "./map.js";
