/** The site, built once for all the tests that read it. */
import { folderWith } from '../../../conformance/testing/helpers.js';
import { buildSite, writeSite } from '../build.js';
import { gatherStudy } from '../study.js';

let built;

export function builtSite() {
  return (built ??= gatherStudy().then((study) => {
    const files = buildSite(study);
    const folder = folderWith();
    writeSite(files, folder);
    return { study, files, folder };
  }));
}
