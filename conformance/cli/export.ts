export function exportSuite(): Promise<number> {
  return Promise.reject(new Error('export is not built yet'));
}
