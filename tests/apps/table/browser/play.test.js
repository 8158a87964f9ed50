// One process, so that the browser starts once.
import './games.js';
import './mnk.js';
import './meant.js';
import './sight.js';
import './review.js';
import './bang.js';
import './dodge-city.js';
import './bang-phone.js';
import './secrets.js';
import './table.js';
import './hints.js';
import './people.js';
import './seats.js';
import './newcomers.js';
import './faults.js';
import './outside.js';
import './report.js';
