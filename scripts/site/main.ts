/** Builds the study site into site/, and fails on a dead link. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packageFile } from '../../conformance/package-files.js';
import { complain } from '../generated.js';
import { buildSite, writeSite } from './build.js';
import { deadLinks } from './links.js';
import { gatherStudy } from './study.js';

const folder = packageFile('site');
const files = buildSite(await gatherStudy());
deadLinks(files).forEach(complain);
rmSync(folder, { recursive: true, force: true });
writeSite(files, folder);
console.log(`Open ${pathToFileURL(join(folder, 'index.html')).href}`);
